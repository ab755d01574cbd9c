package android.widget;

import android.content.Context;
import android.os.Rig;
import android.text.Editable;
import android.view.View;

public class EditText extends View {
    private String text = "";

    public EditText(Context context) { Rig.needMainThread("a text field"); }

    public void setSingleLine() {}

    public void selectAll() {}

    public void setText(CharSequence text) { this.text = text.toString(); }

    public Editable getText() {
        return new Editable() {
            @Override
            public String toString() { return text; }
        };
    }
}
