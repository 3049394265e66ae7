import { describeError } from "./browser/dom.ts";
import { missingCoreSupport, missingGraphicsSupport } from "./browser/support.ts";
import { keepForOffline } from "./offline/register.ts";
import { startPage } from "./page.ts";
import { LoadingScreen } from "./session/loading-screen.ts";

try {
  const lack = missingCoreSupport() ?? missingGraphicsSupport();
  if (lack) new LoadingScreen().stopWith(lack);
  else await startPage().finally(keepForOffline);
} catch (error) {
  new LoadingScreen().stopWith(describeError(error));
}
