/**
 * Stands in for Dice So Nice on one page. It marks each new message whose dice this user can see as animating, and
 * never reports on any other. Gives the way to let all the dice land and take the module away again.
 */
export async function animateDice(page) {
  await page.evaluate(() => {
    const animating = [];
    const waiting = [];
    const hook = Hooks.on("createChatMessage", (message) => {
      if (message.isRoll && message.isContentVisible)
        animating.push(Object.assign(message, { _dice3danimating: true }));
    });
    game.dice3d = { waitFor3DAnimationByMessageID: (id) => new Promise((resolve) => waiting.push({ id, resolve })) };
    globalThis.landDice = () => {
      for (const message of animating) delete message._dice3danimating;
      for (const { id, resolve } of waiting) if (animating.some((message) => message.id === id)) resolve();
      Hooks.off("createChatMessage", hook);
      delete game.dice3d;
    };
  });
  return () => page.evaluate(() => globalThis.landDice());
}
