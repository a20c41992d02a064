name: Group Questions
icon: conversation
editions: ["5.3"]
text: |
  Once the characters are introduced, put one of these to the player on either side of you. They also suit a quiet
  moment later on. Turn a question round if it is better asked of yourself.
tables:
  - key: history
    name: History
    results:
      - Which of my secrets are you the only one keeping?
      - How did I make a fool of myself on the day we met?
      - We once made off with something that was not ours. Why are we better friends for it?
      - I got you out of trouble once. What price did I pay?
      - What finally won me your trust, against your better judgement?
  - key: feelings
    name: Feelings
    results:
      - Which maddening habit of mine would you be sorry to lose?
      - When did I turn out bolder, or gentler, than you had me down for?
      - People tell a story about me that you dare not check. What is it?
      - I shut you out once. What mark did that leave?
      - What do I have that you secretly wish were yours?
  - key: tensions
    name: Tensions
    results:
      - Which of my lies do you see through, and let stand?
      - I went back on my word, and it still rankles. What had I sworn?
      - Since the time I failed you, what do you no longer leave to me?
      - What threat do you suspect me of keeping from the others?
      - Which subject do you tiptoe around when I am near?
  - key: futures
    name: Futures
    results:
      - You are backing an ambition of mine that you find absurd. Which one?
      - What part of your plans must I not learn?
      - Who will I be at the end of this road, and are you afraid of that person?
      - Where do you picture the two of us once the work is done?
      - What mistake are we both going to make with our eyes open?
