export const openCampaign = async (): Promise<unknown> => (await import("./campaign-window.ts")).showCampaign();
