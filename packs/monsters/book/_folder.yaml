name: From the Book
