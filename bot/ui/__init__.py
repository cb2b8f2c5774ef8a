"""What players see. Each function turns stored values into a `Screen`, and sends nothing."""
