import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { fengariWithoutNode } from "./host-ts/lua/bundling.ts";
import { siteFiles } from "./site-files.ts";

function fromRoot(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

export default defineConfig({
  root: fromRoot("host-ts/app"),
  base: "./",
  publicDir: false,
  plugins: [fengariWithoutNode, siteFiles],
  optimizeDeps: { rolldownOptions: { plugins: [fengariWithoutNode] } },
  build: {
    outDir: fromRoot("dist/web"),
    emptyOutDir: true,
    target: "es2023",
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: ["index", "bench", "viewer"].map((page) => fromRoot(`host-ts/app/${page}.html`)),
    },
  },
  worker: { format: "es", plugins: () => [fengariWithoutNode] },
  server: {
    host: "127.0.0.1",
    headers: { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" },
  },
});
