"""Cases: their places, clues and leads, people, casts and clocks."""
