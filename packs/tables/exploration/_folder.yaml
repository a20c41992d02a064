name: Exploration
