import type { QueryAnswer } from "../../result/answers.ts";

export type Answer = Omit<QueryAnswer, "warnings">;
