import { describeError } from "./dom.ts";
import { LoadingScreen } from "./loading-screen.ts";
import { keepForOffline } from "./offline/register.ts";
import { startPage } from "./page.ts";
import { missingCoreSupport, missingGraphicsSupport } from "./support.ts";

try {
  const lack = missingCoreSupport() ?? missingGraphicsSupport();
  if (lack) new LoadingScreen().stopWith(lack);
  else await startPage().finally(keepForOffline);
} catch (error) {
  new LoadingScreen().stopWith(describeError(error));
}
