name: Running the Game
