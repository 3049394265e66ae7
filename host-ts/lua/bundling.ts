const FENGARI_MODULE = /fengari[\\/]src[\\/](\w+)\.js/;

/**
 * A bundler plugin. fengari reads `process` as it loads, which a page lacks, and its `string` and `table`
 * libraries import `lualib.js` for one empty assertion, which would bring `io`, `os` and `require` along.
 */
export const fengariWithoutNode = {
  name: "fengari-without-node",
  transform(code: string, id: string): string | undefined {
    const name = FENGARI_MODULE.exec(id)?.[1];
    if (name === undefined) return undefined;
    if (name === "lualib") return "module.exports.lua_assert = () => {};";
    return code
      .replaceAll("process.env.FENGARICONF", "undefined")
      .replaceAll("typeof process", '"undefined"')
      .replace(/require\('(fs|os)'\)/g, "undefined");
  },
};
