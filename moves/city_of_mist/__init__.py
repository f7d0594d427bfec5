GAME = "city-of-mist"
