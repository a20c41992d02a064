/** One small kit in three layouts, and a monster's block as it comes out of a PDF. */

export const FENCED_KIT = `# The Salt Wedding

*A gull drops a ring.*

The **tide** is out.

::: {.pressure-pool repeat}
## 4D Tide Turns

- Boats strand.

>> Wells Fail
:::

::: {.pressure-pool repeat}
## 4D Wells Fail

- *Thirst*.

>>* Sea Returns
:::

::: {.pressure-pool end}
## 4D Sea Returns

- The wall breaks.
:::

::: {.useful-pieces}
**Old Marn** *(netmaker)*: She knows more
than she says.

- Hums.
- Owes a son.
:::

::: {.set-it-up}
**Cause**: Choose 2 causes and 1 rumour.

- a vow
- a pearl
- *the moon*
:::

::: {.challenges}
## 4D | Cross the Flats

* mud

- Sink

x 4d Lost
:::

**Mix It Up** *The sea is the
bride—the town is dead*
`;

export const BOOK_KIT = `THE SALT WEDDING
The tide has not come in for three days.
4d Tide Turns
◉ Boats strand
USEFUL PIECES
Old Marn (netmaker): She knows more
than she says.
▸ Hums.
▸ Owes a son.
SET IT UP
Cause: Choose 2 causes and 1 rumour.
▢ a vow
▢ a pearl
▢ the moon
4d | Cross the Flats ○○
✱ mud
◉ Sink
✘ 4d Lost
MIX IT UP The sea is the bride—the town is dead`;

export const LISTED_KIT = `---
title: "Story Kit: The Salt Wedding"
---
**Hooks:** A gull drops a ring. · The tide—for once—is late.

**Pressure pools:**
- **4d Tide Turns:** ◉ Boats strand.

**Useful pieces:**
- **Old Marn** (netmaker): She knows more than she says. ► Hums. ► Owes a son.

**Set it up:**
- **Cause:** Choose 2 causes and 1 rumour: a vow; a pearl; the moon.

**Example challenges:**
- **4d | Cross the Flats:** ✱ mud · ◉ Sink · ✘ 4d Lost.

**Mix it up:** The sea is the bride—the town is dead`;

export const HAG = `REED HAG     TRICKSTER
SWAMP GREEN, MUD BROWN
Stooped crones that trade in names and
live under the roots of willows.
✱ Slick
◉ DRAG UNDER
Wants to be invited in.
Doesn't want to see her own face.
bent reeds
wet humming
peat, eels
She Is Owed
1 A shadow.
2 An apology.`;
