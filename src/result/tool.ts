import { name, version } from "../../package.json";

export const TOOL: { name: string; version: string } = { name, version };
