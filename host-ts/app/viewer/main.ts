// The model viewer. Its address takes `model`, `sequence`, `bare` (no panels) and `stepped` (see test-hook.ts).
import { byId, describeError } from "../browser/dom.ts";
import { missingCoreSupport, missingGraphicsSupport } from "../browser/support.ts";
import { installViewerHook, setUpShot } from "./test-hook.ts";
import { showError, Viewer } from "./viewer.ts";

const FIRST_MODEL = "Knight";
/** After a tab has been hidden, the clock goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

function listenToFiles(viewer: Viewer): void {
  const input = byId<HTMLInputElement>("files");
  byId("pick").onclick = () => input.click();
  input.onchange = () => {
    void viewer.drop([...(input.files ?? [])]);
    input.value = "";
  };
  window.ondragover = (event) => {
    event.preventDefault();
    document.body.toggleAttribute("data-dropping", true);
  };
  window.ondragleave = () => document.body.toggleAttribute("data-dropping", false);
  window.ondrop = (event) => {
    event.preventDefault();
    document.body.toggleAttribute("data-dropping", false);
    void viewer.drop([...(event.dataTransfer?.files ?? [])]);
  };
}

function drawForEver(viewer: Viewer): void {
  let lastMs = performance.now();
  requestAnimationFrame(function draw(nowMs) {
    viewer.draw(Math.min(Math.max(nowMs - lastMs, 0) / 1000, LONGEST_FRAME_SECONDS));
    lastMs = nowMs;
    requestAnimationFrame(draw);
  });
}

async function startViewer(): Promise<void> {
  const parameters = new URLSearchParams(location.search);
  document.body.toggleAttribute("data-bare", parameters.has("bare"));
  const viewer = await Viewer.start();
  listenToFiles(viewer);
  if (!parameters.has("stepped")) drawForEver(viewer);
  const model = parameters.get("model") ?? FIRST_MODEL;
  try {
    await setUpShot(viewer, { model, sequence: parameters.get("sequence") ?? undefined });
  } finally {
    installViewerHook(viewer);
  }
}

try {
  const lack = missingCoreSupport() ?? missingGraphicsSupport();
  if (lack) showError(lack);
  else await startViewer();
} catch (error) {
  showError(describeError(error));
}
