"""The two databases behind one interface, their schema, copying and backups."""
