/** Who may do what to a document. The server enforces these answers, and the client reports them. */
import { touches } from "./changes.ts";
import {
  DOCUMENT_OWNERSHIP_LEVELS as LEVELS,
  type OwnershipName,
  PERMISSION_ROLES,
  type RoleName,
  USER_ROLES,
} from "./constants.ts";
import { asData, type Data } from "./objects.ts";
import type { WriteAction } from "./protocol.ts";

export interface Member {
  id: string;
  role: number;
}

/** A stored record, with the one that embeds it. A token, and its own actor, are judged as the world actor behind it. */
export interface Subject {
  documentName: string;
  record: Data;
  parent?: Subject;
}

const CREATE_PERMISSIONS: Record<string, string | undefined> = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
};

export function isGM(user: Member): boolean {
  return user.role >= USER_ROLES.ASSISTANT;
}

export function hasPermission(user: Member, permission: string): boolean {
  return user.role >= (PERMISSION_ROLES[permission] ?? USER_ROLES.GAMEMASTER);
}

/** The level that the record itself grants, leaving aside that a GM owns everything. */
export function grantedLevel(user: Member, { documentName, record, parent }: Subject): number {
  if (record.author === user.id || (documentName === "User" && record._id === user.id)) return LEVELS.OWNER;
  const ownership = asData(record.ownership);
  const level = ownership[user.id] ?? ownership.default ?? LEVELS.INHERIT;
  if (parent && (documentName !== "JournalEntryPage" || level === LEVELS.INHERIT)) return grantedLevel(user, parent);
  return Math.max(Number(level), LEVELS.NONE);
}

export function packLevel(user: Member, ownership: Record<string, string>): number {
  const levels = Object.entries(ownership)
    .filter(([role]) => user.role >= USER_ROLES[role as RoleName])
    .map(([, level]) => LEVELS[level as OwnershipName]);
  return Math.max(LEVELS.NONE, ...levels);
}

export function mayWrite(user: Member, action: WriteAction, subject: Subject, changes: Data = {}): boolean {
  const { documentName, record, parent } = subject;
  if (isGM(user)) return true;
  if (documentName === "Setting") return record.user === user.id && !touches(changes, "user");
  const isOwner = grantedLevel(user, subject) === LEVELS.OWNER;
  if (action === "update") return isOwner && !["ownership", "author", "role"].some((key) => touches(changes, key));
  if (documentName === "Token") return false;
  if (parent) return grantedLevel(user, parent) === LEVELS.OWNER;
  if (action === "delete") return isOwner && !["Actor", "Scene", "User"].includes(documentName);
  if (documentName === "ChatMessage" || documentName === "Macro") return record.author === user.id;
  const permission = CREATE_PERMISSIONS[documentName];
  return permission !== undefined && hasPermission(user, permission);
}
