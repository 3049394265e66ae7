// Deformations, from the measures that the editor asks for.

function TerrainDeformationRippleBJ takes real duration, boolean onlyDown, location place, real inner, real outer, real depth, real period, real width returns terraindeformation
    if outer <= 0 or period <= 0 or width <= 0 then
        return null
    endif
    set bj_lastCreatedTerrainDeformation = TerrainDeformRipple(GetLocationX(place), GetLocationY(place), outer, depth, wf_Milliseconds(duration), 1, 2 * outer / width, 2 * duration / period, inner / outer, onlyDown)
    return bj_lastCreatedTerrainDeformation
endfunction

function TerrainDeformationWaveBJ takes real duration, location from, location to, real radius, real depth, real trail returns terraindeformation
    local real distance = DistanceBetweenPoints(from, to)
    local real heading = AngleBetweenPoints(from, to)
    if distance <= 0 or duration <= 0 then
        return null
    endif
    set bj_lastCreatedTerrainDeformation = TerrainDeformWave(GetLocationX(from), GetLocationY(from), CosBJ(heading), SinBJ(heading), distance, distance / duration, radius, depth, wf_Milliseconds(trail), 1)
    return bj_lastCreatedTerrainDeformation
endfunction
