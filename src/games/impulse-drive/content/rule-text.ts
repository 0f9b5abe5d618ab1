import type { RuleText } from '../../../format/rule-text.js';

export const ruleText: RuleText = {};
