import type { BenchCase } from "../../../benches/suites.ts";
import { byId, element } from "../browser/dom.ts";
import { missingCoreSupport } from "../browser/support.ts";
import { caseCard } from "./case-card.ts";
import type { BenchReply, BenchRequest } from "./protocol.ts";
import { SetupForm } from "./setup-form.ts";

const progress = byId<HTMLProgressElement>("progress");
const form = new SetupForm();
let worker: Worker | undefined;
let cases: BenchCase[] = [];

function showStatus(text: string, failed = false): void {
  byId("status").textContent = text;
  byId("status").dataset.failed = String(failed);
}

function showRunning(isRunning: boolean): void {
  byId<HTMLFieldSetElement>("choices").disabled = isRunning;
  byId("run").hidden = isRunning;
  byId("stop").hidden = !isRunning;
  byId("save").hidden = isRunning || cases.length === 0;
  progress.hidden = !isRunning;
}

function end(text: string, failed = false): void {
  worker?.terminate();
  showRunning(false);
  showStatus(text, failed);
}

function receive(reply: BenchReply): void {
  if (reply.kind === "progress") showStatus(`${reply.text}…`);
  else if (reply.kind === "failed") end(reply.text, true);
  else if (reply.kind === "finished") end("Finished.");
  else {
    progress.value++;
    cases.push(...reply.cases);
    byId("results").append(...reply.cases.map(caseCard));
  }
}

/** Each run has a new worker, so that one run's heap does not weigh on the next. */
function start(request: BenchRequest): void {
  cases = [];
  byId("results").replaceChildren();
  Object.assign(progress, { max: request.suites.length, value: 0 });
  showRunning(true);
  showStatus("fetching the engine…");
  worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<BenchReply>) => receive(data);
  worker.onerror = (event) =>
    end(`The benchmarks could not start: ${event.message ?? "they did not load"}`, true);
  worker.postMessage(request);
}

function save(): void {
  const report = JSON.stringify({ browser: navigator.userAgent, cases }, null, 2);
  const href = `data:application/json,${encodeURIComponent(report)}`;
  element("a", { href, download: "warflow-bench.json" }).click();
}

byId("stop").onclick = () => end("Stopped.");
byId("save").onclick = save;
byId("setup").onsubmit = (event) => {
  event.preventDefault();
  const { request } = form;
  const lack = missingCoreSupport();
  if (lack) showStatus(lack, true);
  else if (request.suites.length === 0 || request.maps.length === 0)
    showStatus("Tick a suite and a map.", true);
  else start(request);
};
if (!crossOriginIsolated)
  showStatus("This page is not cross-origin isolated, so the browser's clock is coarse.");
