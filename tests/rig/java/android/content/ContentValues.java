package android.content;

import java.util.HashMap;
import java.util.Map;

public class ContentValues {
    final Map<String, String> columns = new HashMap<>();

    public void put(String column, String value) { columns.put(column, value); }
}
