"""What a game is built from: fighters, a scene to resolve in, events and the game interface."""
