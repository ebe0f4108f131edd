"""What both games share: fights and their actions, the party, the library and undo."""
