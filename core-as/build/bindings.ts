// as-bind reads the signatures of a module's exports from a custom section. Its own compiler transform
// predates today's compiler, so the section is written here.
import type { FunctionPrototype, Module, Program, Type } from "assemblyscript";

interface Signature {
  parameters: string[];
  returnType: string;
}

/** Only functions that pass a string or an array are listed; as-bind leaves the rest raw, and so fast. */
export function addBindingsSection(program: Program, module: Module): void {
  const typeIds: Record<string, { id: number; byteSize: number }> = {};
  const exportedFunctions: Record<string, Signature> = {};

  function nameOf(type: Type): string {
    const reference = type.classReference;
    if (!reference) return type.toString();
    typeIds[reference.internalName] = { id: reference.id, byteSize: reference.nextMemoryOffset };
    return reference.internalName;
  }

  for (const [name, element] of program.filesByName.get("core-as/host")?.exports ?? []) {
    const [instance] = (element as FunctionPrototype).instances?.values() ?? [];
    const { parameterTypes, returnType } = instance.signature;
    if (![returnType, ...parameterTypes].some((type) => type.classReference)) continue;
    exportedFunctions[name] = { parameters: parameterTypes.map(nameOf), returnType: nameOf(returnType) };
  }

  const section = JSON.stringify({ typeIds, importedFunctions: {}, exportedFunctions });
  module.addCustomSection("as-bind_bindings", new TextEncoder().encode(section));
}
