"""Looking back at finished hands. It needs a record, and no live table."""
