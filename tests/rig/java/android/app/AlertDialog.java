package android.app;

import android.content.Context;
import android.content.DialogInterface;
import android.os.Rig;
import android.view.View;
import android.view.Window;
import android.widget.EditText;

public class AlertDialog {
    private static AlertDialog showing;
    private EditText field;

    public static void typeAndClose(String text) {
        showing.field.setText(text);
        showing = null;
    }

    public Window getWindow() { return new Window(); }

    public boolean isShowing() { return showing == this; }

    public void show() {
        Rig.needMainThread("a dialog");
        showing = this;
        Rig.report("dialog", field.getText().toString());
    }

    public static class Builder {
        private final AlertDialog dialog = new AlertDialog();

        public Builder(Context context) {}

        public Builder setTitle(CharSequence title) { return this; }

        public Builder setPositiveButton(int label, DialogInterface.OnClickListener listener) { return this; }

        public Builder setView(View view) {
            dialog.field = (EditText) view;
            return this;
        }

        public AlertDialog create() { return dialog; }
    }
}
