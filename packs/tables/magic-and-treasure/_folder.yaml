name: Magic and Treasure
