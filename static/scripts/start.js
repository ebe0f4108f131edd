// Completes window.fray, which is all the JavaScript that Python calls, and starts Pyodide early.
import "./interpreter.js";
import { applyUpdate, keepOffline } from "./offline.js";
import { patch } from "./patch.js";

Object.assign(window.fray, { patch, applyUpdate });

addEventListener("fray-ready", keepOffline, { once: true });
