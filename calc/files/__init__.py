"""Reading files, whatever they hold: one reader for each syntax."""
