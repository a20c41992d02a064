name: Seasons
