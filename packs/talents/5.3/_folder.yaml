name: Preview 5.3
