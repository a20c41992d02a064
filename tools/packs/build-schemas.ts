// `npm run build:schemas`: the JSON Schemas that ship in the package.
import { schemaFiles } from "./module/schemas.ts";
import { writeFiles } from "./module/write-files.ts";

writeFiles("dist/schemas", schemaFiles());
