#!/usr/bin/env node
import { startCommand } from "./compiled-command.ts";

startCommand(import.meta.url);
