name: The Mired Wagon
icon: old-wagon
text: |
  A load of grain, an ox and two wheels still on the road. From [](adventure:the-last-lamp#1-the-wagon).
notation: |
  4d The Mired Wagon
