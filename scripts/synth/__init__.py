"""The recipes of every sound and piece of music, and the synthesiser that renders them."""
