#!/usr/bin/env node
import { run } from './run.js';
import { runInProcess } from './terminal.js';

await runInProcess(run);
