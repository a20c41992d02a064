name: Special Power
