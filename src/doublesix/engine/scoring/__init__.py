"""What moves and rounds score, and what that means for the game: for any kernel."""
