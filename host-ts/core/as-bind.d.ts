// as-bind ships no types for what it exports.
declare module "as-bind/dist/as-bind.cjs.js" {
  export interface BoundInstance {
    readonly exports: {
      readonly memory: WebAssembly.Memory;
      __new(bytes: number, classId: number): number;
      __collect(): void;
    };
    readonly loadedModule: { readonly instance: WebAssembly.Instance };
    getTypeId(typeName: string): number;
  }

  export interface Converter {
    ascToJs(instance: BoundInstance, pointer: number, typeName: string): unknown;
    jsToAsc(instance: BoundInstance, value: never, typeName: string): number;
  }

  const asBind: {
    readonly converters: Map<string | RegExp, Converter>;
    instantiate(bytes: BufferSource, imports: WebAssembly.Imports): Promise<BoundInstance>;
  };
  export default asBind;
}
