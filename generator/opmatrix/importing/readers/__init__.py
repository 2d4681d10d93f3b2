"""Files of each format to tables and prose."""
