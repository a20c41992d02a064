/** A made-up history. Running either step twice gives a wrong result. */
export const MIGRATIONS = [
  function renameAndDouble(data) {
    const { system } = data;
    if (system.experience === "unreadable") throw new Error("The made-up migration failed");
    if ("experience" in system) system.xp = system.experience;
    delete system.experience;
    if (data.type === "challenge" && system.pool) system.pool.value *= 2;
    if (system.conditions?.old?.duration === "brief") system.conditions.old.duration = "short";
    return data;
  },
  function addTenAndExclaim(data) {
    if ("xp" in data.system) data.system.xp += 10;
    if (data.documentName === "ChatMessage") data.system.label += "!";
    return data;
  },
];
