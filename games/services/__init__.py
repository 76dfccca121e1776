"""Services make every change to a table, and send `table_changed` once it is committed."""
