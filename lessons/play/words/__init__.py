"""What the table and the coach have to say, as whole sentences."""
