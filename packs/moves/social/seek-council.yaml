name: Seek Council
icon: wisdom
group: social
text: |
  Ask someone what they would have you do. Their relationship with you adds to your roll, and they pick what you
  gain.
rules:
  stats: [charm, alertness]
  relationship: theirs
  success: { theyChoose: 2 }
  tie: { theyChoose: 1 }
  failure: { text: "Trouble comes, whether or not the advice is taken.", theyChoose: 1, fate: true }
  options:
    guidance: { label: +1 ongoing while following the advice, do: [{ ongoing: 1, label: following the advice }] }
    lesson: { label: "Experience, marked by hand once the advice has been followed through" }
    sway:
      label: +1 or −1 ongoing with someone whom the adviser names
      do: [{ ongoing: 1, chosen: true, label: with }]
