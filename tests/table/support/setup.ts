import { closeTablesAfterUse } from "./table.ts";

closeTablesAfterUse();
