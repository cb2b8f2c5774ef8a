"""The schema, its migrations, and all loading and saving. All SQL is here."""
