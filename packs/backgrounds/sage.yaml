name: Sage
icon: bookshelf
wises: [ancient histories, peoples of the world, philosophy]
text: |
  You spent your best years reading what everyone else forgot. You might carry ink, paper and a book too good to leave
  behind.

  Other names for it: *Lorekeeper*, *Scholar*.
