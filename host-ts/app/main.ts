import { describeError } from "./dom.ts";
import { LoadingScreen } from "./loading-screen.ts";
import { startPage } from "./page.ts";
import { missingCoreSupport, missingGraphicsSupport } from "./support.ts";

try {
  const lack = missingCoreSupport() ?? missingGraphicsSupport();
  if (lack) new LoadingScreen().stopWith(lack);
  else await startPage();
} catch (error) {
  new LoadingScreen().stopWith(describeError(error));
}
