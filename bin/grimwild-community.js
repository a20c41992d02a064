#!/usr/bin/env node
import "../dist/lib/tools/cli/main.js";
