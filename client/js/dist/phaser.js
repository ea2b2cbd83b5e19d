// Generated from ../src by python -m tools.javascript. NOTICE has the licences of the libraries in it.
import{ArtCache,figureOf,isLoaded,spritePose,unloadArt}from"./shared-FDAYLBED.js";import"./shared-N2MVI6XF.js";import{DebrisModel,MatterPhysics,debrisStartOf}from"./shared-JRVFHFZQ.js";
import{RADIANS,Y_DOWN,carried,combined,decomposed,failure,kept,listed,matrixOf,multiplied,paired,quoted}from"./shared-WGTOUXG2.js";import*as Phaser from"phaser";var TYPE="posekiln",caches=new WeakMap,pagesMade=0;function loadArt(scene,url){return withinScene(scene,artCacheOf(scene).load(url))}function artCacheOf({sys:{textures}}){let cache=caches.get(textures)??
new ArtCache({async make(blob,name,page){let image=Object.assign(new Image,{src:URL.createObjectURL(blob)});await image.decode().finally(()=>URL.revokeObjectURL(image.src));let texture=textures.addImage(
`${TYPE} ${++pagesMade} ${name}`,image);return applyFilter(texture,page),texture},free:texture=>texture.manager?.remove(texture)});return caches.set(textures,cache),cache}function applyFilter(texture,{
nearest,mipmaps,width,height}){let{renderer}=texture.manager.game;if(nearest&&texture.setFilter(Phaser.Textures.FilterMode.NEAREST),!mipmaps||!Phaser.Math.Pow2.IsSize(width,height)||!renderer||!("gl"in
renderer))return;let[{gl},{glTexture,image}]=[renderer,texture.source[0]];if(!glTexture||!image)return;let{flipY,wrapS,wrapT,magFilter,format}=glTexture;glTexture.update(image,width,height,flipY,wrapS,
wrapT,gl.LINEAR_MIPMAP_LINEAR,magFilter,format)}function withinScene({sys},load){let hasStopped=!1,stop=()=>{hasStopped=!0};return sys.events.on("shutdown",stop).on("destroy",stop),load.finally(()=>(sys.
events.off("shutdown",stop).off("destroy",stop),hasStopped?new Promise(()=>{}):void 0))}function artOf(scene,key){let cache=keyedArts(scene);if(cache.exists(key))return cache.get(key);throw failure("R\
IG_NOT_FOUND",`No pack has the key ${quoted(key)}. Call load.${TYPE}(key, url) in preload. The keys are ${listed(cache.getKeys())}.`)}function keyedArts({sys}){let cache=sys.cache.addCustom(TYPE);for(let key of cache.
getKeys())isLoaded(cache.get(key))||cache.remove(key);return cache}var PackFile=class extends Phaser.Loader.File{constructor(loader,key,url){let config={type:TYPE,cache:keyedArts(loader.scene),extension:"\
pack",key,url};super(loader,config)}load(){let{loader}=this;this.state=Phaser.Loader.FILE_LOADING,this.src=Phaser.Loader.GetURL(this,loader.baseURL),loadArt(loader.scene,this.src).then(art=>{this.data=
art,loader.nextFile(this,!0)},error=>{console.error(error),loader.nextFile(this,!1)})}};Phaser.Loader.FileTypesManager.register(TYPE,function(key,url){let file=typeof key=="string"?{key,url}:key;return this.
addFile(new PackFile(this,file.key,file.url)),this});import*as Phaser2 from"phaser";var BodyNode=class extends Phaser2.GameObjects.Container{turns=[];renderWebGL(renderer,node,...rest){let{list}=node;node.list=node.turns.pop()??list,renderContainer(renderer,
node,...rest),node.list=list}};function renderContainer(...parameters){let{prototype}=Phaser2.GameObjects.Container;prototype.renderWebGL(...parameters)}var MatterNode=class _MatterNode extends BodyNode{world=this.
scene.matter.world;_tempVec2=new Phaser2.Math.Vector2;static{let{Components={}}=Phaser2.Physics.Matter??{};for(let component of Object.values(Components))for(let[name,member]of Object.entries(component)){
let descriptor=member.get?member:{value:member,writable:!0};Object.defineProperty(_MatterNode.prototype,name,descriptor)}let{setPosition}=_MatterNode.prototype;_MatterNode.prototype.setPosition=function(...position){
return this.body?setPosition.apply(this,position):this}}};import*as Phaser7 from"phaser";import*as Phaser5 from"phaser";function localMatrixOf({x,y,rotation,scaleX,scaleY}){return matrixOf({x,y,rotation:rotation/RADIANS,scaleX,scaleY,shear:0})}function worldMatrixOf(object){let own=localMatrixOf(object),parent=object.ignoresParent?
void 0:object.parentContainer;return parent?combined(worldMatrixOf(parent),own):own}import*as Phaser3 from"phaser";var PIPELINE="posekiln-two-color",vertShader=`
  precision highp float;
  uniform mat4 uProjectionMatrix;
  attribute vec2 inPosition;
  attribute vec2 inTexCoord;
  attribute float inTexId;
  attribute float inTintEffect;
  attribute vec4 inTint;
  varying vec2 outTexCoord;
  varying float outTexId;
  varying vec4 outLight;
  varying vec3 outDark;
  void main() {
    gl_Position = uProjectionMatrix * vec4(inPosition, 1.0, 1.0);
    outTexCoord = inTexCoord;
    outTexId = inTexId;
    outLight = inTint.bgra;
    outDark = mod(floor(inTintEffect / vec3(65536.0, 256.0, 1.0)), 256.0) / 255.0;
  }`,fragShader=`
  precision highp float;
  uniform sampler2D uMainSampler[%count%];
  varying vec2 outTexCoord;
  varying float outTexId;
  varying vec4 outLight;
  varying vec3 outDark;
  void main() {
    vec4 texture;
    %forloop%
    vec3 color = texture.rgb * outLight.rgb + (texture.a - texture.rgb) * outDark;
    gl_FragColor = vec4(color, texture.a) * outLight.a;
  }`,MeshOf3=class extends Phaser3.GameObjects.Image{vertices=[];indices=[];tint2=0;constructor(scene,x,y,texture){super(scene,x,y,texture)}renderWebGL(renderer,mesh,camera,parent){let{vertices,indices,
tint2}=mesh,pipeline=renderer.pipelines.set(pipelineOf(renderer),mesh),{calc}=Phaser3.GameObjects.GetCalcMatrix(mesh,camera,parent),{getTintAppendFloatAlpha}=Phaser3.Renderer.WebGL.Utils,tint=getTintAppendFloatAlpha(
mesh.tintTopLeft,mesh.alphaTopLeft*camera.alpha);camera.addToRenderList(mesh);let unit=pipeline.setGameObject(mesh);for(let first=0;first<indices.length;first+=4){pipeline.shouldFlush(3)&&(pipeline.flush(),
unit=pipeline.setGameObject(mesh));for(let corner=first;corner<first+3;corner++){let at=4*indices[corner],[x,y]=[vertices[at],vertices[at+1]];pipeline.batchVert(calc.getX(x,y),calc.getY(x,y),vertices[at+
2],vertices[at+3],unit,tint2,tint)}}}};function pipelineOf({game,pipelines}){let known=pipelines.get(PIPELINE);if(known)return known;let{Pipelines}=Phaser3.Renderer.WebGL;return pipelines.add(PIPELINE,
new Pipelines.MultiPipeline({game,vertShader,fragShader}))}import*as Phaser4 from"phaser";var NAME="PosekilnTwoColor",TINT={name:NAME,tags:["TINT"],additions:{fragmentProcess:`
      fragColor.rgb = fragColor.rgb * outTint.bgr + (fragColor.a - fragColor.rgb) * outTintEffect.bgr;
      fragColor *= outTint.a;`}};function twoColorBatch({renderNodes}){if(!renderNodes.hasNode(NAME)){let config={name:NAME},batch=new Phaser4.Renderer.WebGL.RenderNodes.BatchHandlerTri(renderNodes,config);
batch.programManager.replaceAddition("Tint",TINT),renderNodes.addNode(NAME,batch)}return NAME}var IS_PHASER_3=Phaser5.VERSION.startsWith("3."),Mesh2D=IS_PHASER_3?MeshOf3:Phaser5.GameObjects.Mesh2D;if(!Mesh2D)throw new Error(`Phaser ${Phaser5.VERSION} has no meshes. Use 4.3 or later, or 3.`);var BLENDS={
2:Phaser5.BlendModes.ADD,3:Phaser5.BlendModes.MULTIPLY,4:Phaser5.BlendModes.SCREEN},indicesOf=new WeakMap,BatchMesh=class extends Mesh2D{batch;#textures;constructor(scene,textures){if(scene.game.config.
renderType===Phaser5.CANVAS)throw failure("INVALID_REQUEST","Phaser draws meshes only with WebGL. Set the game's type to Phaser.WEBGL.");super(scene,0,0,textures[0].key,[],[]),this.#textures=textures,
!IS_PHASER_3&&scene.renderer instanceof Phaser5.Renderer.WebGL.WebGLRenderer&&([this.flipV,this.renderAsTriangles]=[!0,!0],this.setRenderNodeRole("BatchHandlerTriangles",twoColorBatch(scene.renderer)))}show(batch,{
color,fills},alpha=1){let{page,blendMode,light,dark,positions,uvs,indices}=batch,{vertices}=this;for(let at=0;at<positions.length;at+=2)vertices[2*at]=positions[at],vertices[2*at+1]=positions[at+1],vertices[2*
at+2]=uvs[at],vertices[2*at+3]=uvs[at+1];this.batch=batch,this.indices=kept(indicesOf,indices,()=>withPages(indices)),this.texture!==this.#textures[page]&&this.setTexture(this.#textures[page].key),this.
blendMode=BLENDS[blendMode]??Phaser5.BlendModes.NORMAL,this.tint=fills?color:multiplied(light,color),this.tint2=fills?color:dark&&multiplied(dark,color),this.alpha=batch.alpha*alpha}getBounds(output){
let matrix=worldMatrixOf(this),points=paired(this.batch?.positions??[0,0]).map(point=>carried(matrix,point)),bounds=Phaser5.Geom.Rectangle.FromPoints(points);return output?Phaser5.Geom.Rectangle.CopyFrom(
bounds,output):bounds}};function withPages(indices){let numbers=[];for(let at=0;at<indices.length;at+=3)numbers.push(indices[at],indices[at+1],indices[at+2],0);return numbers}import*as Phaser6 from"phaser";var NO_TINT={color:16777215,fills:!1},TintedContainer=class extends Phaser6.GameObjects.Container{tinting=NO_TINT;get tint(){return this.tinting.color}set tint(color){this.
setTint(color)}get isTinted(){return this.tinting.fills||this.tint!==NO_TINT.color}setTint(color=NO_TINT.color){return this.#retint({color,fills:!1})}setTintFill(color=NO_TINT.color){return this.#retint(
{color,fills:!0})}clearTint(){return this.#retint(NO_TINT)}#retint(tint){return this.tinting=tint,this.repaint(),this}};var Debris=class extends TintedContainer{ignoresParent=!0;#model;#release;#runs=[];#meshes=[];constructor(source,art,start,{tint,matter,revive}){let{scene,parentContainer}=source;super(scene),[this.tinting,
this.#release]=[tint,art.hold?.()];let hasMatter=scene.matter?.world&&matter!==!1,makeNode=({name,x,y})=>{let node=new(hasMatter?MatterNode:BodyNode)(scene,x,y).setName(name);return hasMatter&&(node.body=
{position:{x,y},angle:0}),this.add(node.once("destroy",()=>this.#model.remove(node))),node},showRuns=runs=>{for(let mesh of this.#meshes)mesh.destroy();[this.#runs,this.#meshes]=[runs,runs.map(()=>new BatchMesh(
scene,art.textures))];for(let at=runs.length-1;at>=0;at--)runs[at].node.addAt(this.#meshes[at],0);this.repaint()};this.#model=new DebrisModel(start,{makeNode,destroyNode:node=>node.destroy(),destroy:()=>this.
destroy(),showRuns,refreshRun:(at,{batch,alpha})=>this.#meshes[at].show(batch,this.tinting,alpha)},revive),this.setName("debris").setAlpha(source.alpha).setDepth(source.depth),this.setScrollFactor(source.
scrollFactorX,source.scrollFactorY),[this.cameraFilter,this.mask]=[source.cameraFilter,source.mask],source.blendMode!==Phaser7.BlendModes.NORMAL&&(this.blendMode=source.blendMode);let siblings=parentContainer??
source.displayList??scene.children;siblings.addAt(this,siblings.getIndex(source)+1),hasMatter?this.#addToMatter(ownerOf(source),matter):scene.sys.events.on("update",this.#tick,this)}get bodies(){return this.#model.
fragments.map(({body})=>body)}get joints(){return this.#model.joints}get cuts(){return this.#model.cuts}get center(){return this.#model.center}slice(from,to){return this.#model.slice(from,to)}explode(center,strength){
return this.#model.explode(center,strength),this}getUp(animation,options){this.#model.getUp(animation,options)}setColor(slot,color){return this.#model.setColor(slot,color),this}advance(seconds){this.#model.
advance(seconds)}destroy(fromScene){this.scene&&(this.#model.end(),this.scene.sys.events.off("update",this.#tick,this),super.destroy(fromScene),this.#release?.())}renderWebGL(renderer,debris,context,_,...rest){
debris.#model.drawing.update();let{list}=debris,order=debris.#runs.map(({node})=>node).filter(node=>node.parentContainer===debris);for(let node of list)node.turns=[];for(let at=debris.#runs.length-1;at>=
0;at--){let{turns,list:children}=debris.#runs[at].node,added=turns.length?[]:children.filter(child=>!(child instanceof BatchMesh));turns.push([debris.#meshes[at],...added])}debris.list=[...order,...list.
filter(({turns})=>!turns.length)],renderContainer(renderer,debris,context,void 0,...rest),debris.list=list;for(let{node}of debris.#runs)node.turns=[]}repaint(){this.#runs.forEach(({batch,alpha},at)=>{
this.#meshes[at].show(batch,this.tinting,alpha)})}#tick(_,deltaMs){this.advance(deltaMs/1e3)}#addToMatter(owner,body){let{Matter}=Phaser7.Physics.Matter,bind=(node,made)=>{node.body=null,node.setExistingBody(
made,!1)};new MatterPhysics(Matter,this.scene.matter.world.engine,this.#model,{body,owner,bind})}};function ownerOf({body,parentContainer}){return body&&"collisionFilter"in body?body:parentContainer?ownerOf(
parentContainer):void 0}import*as Phaser9 from"phaser";import*as Phaser8 from"phaser";var BoundedContainer=class _BoundedContainer extends TintedContainer{content=new Phaser8.GameObjects.Container(this.scene);#origin={x:.5,y:.5};get flipX(){return this.content.scaleX<0}set flipX(isFlipped){
this.content.scaleX=isFlipped?-1:1}get flipY(){return this.content.scaleY<0}set flipY(isFlipped){this.content.scaleY=isFlipped?-1:1}setFlipX(flipX){return Object.assign(this,{flipX})}setFlipY(flipY){return Object.
assign(this,{flipY})}setFlip(flipX,flipY){return Object.assign(this,{flipX,flipY})}toggleFlipX(){return this.setFlipX(!this.flipX)}toggleFlipY(){return this.setFlipY(!this.flipY)}setSize(width,height){
return this.#origin={x:.5,y:.5},super.setSize(width,height)}setSizeToFrame(){let{x,y,width,height}=boundsOf(this.shown());return!width||!height?this:(this.#origin={x:-x/width,y:-y/height},super.setSize(
width,height))}setInteractive(...parameters){let[config,,dropZone]=parameters,settings=config??{};if(settings.constructor!==Object||settings.hitArea)return super.setInteractive(...parameters);let hitAreaCallback=(_,x,y)=>boundsOf(
this.shown()).contains((x-this.displayOriginX)*this.content.scaleX,(y-this.displayOriginY)*this.content.scaleY),hitArea=new Phaser8.Geom.Rectangle(0,0,this.width,this.height);return super.setInteractive(
{dropZone,...settings,hitArea,hitAreaCallback,pixelPerfect:!1})}static{let define=(name,get)=>Object.defineProperty(_BoundedContainer.prototype,name,{get,configurable:!0});define("originX",function(){
return this.flipX?1-this.#origin.x:this.#origin.x}),define("originY",function(){return this.flipY?1-this.#origin.y:this.#origin.y}),define("displayOriginX",function(){return this.originX*this.width}),
define("displayOriginY",function(){return this.originY*this.height})}};function boundsOf(batches){let[left,top,right,bottom]=[1/0,1/0,-1/0,-1/0];for(let{positions}of batches)for(let at=0;at<positions.
length;at+=2)[left,right]=[Math.min(left,positions[at]),Math.max(right,positions[at])],[top,bottom]=[Math.min(top,positions[at+1]),Math.max(bottom,positions[at+1])];let{Rectangle}=Phaser8.Geom;return left<
right?new Rectangle(left,top,right-left,bottom-top):new Rectangle}var Figure=class extends figureOf(BoundedContainer){#meshes=[];#holders=new Map;constructor(scene,x,y,source){let art=typeof source=="string"?artOf(scene,source):source;super(scene,x,y),this.setName(art.
pack.rig.name).add(this.content),this.begin(art),this.setSizeToFrame()}addedToScene(){this.addToUpdateList()}removedFromScene(){this.removeFromUpdateList()}destroy(fromScene){this.end(),super.destroy(
fromScene)}renderWebGL(renderer,figure,...rest){figure.refresh(),renderContainer(renderer,figure,...rest)}preUpdate(_,deltaMs){this.advance(deltaMs/1e3)}draw(batches){let meshes=this.#meshes;for(;meshes.
length<batches.length;)meshes.push(new BatchMesh(this.scene,this.art.textures)),this.content.add(meshes[meshes.length-1]);meshes.forEach((mesh,at)=>{mesh.visible=at<batches.length,mesh.visible?mesh.show(
batches[at],this.tinting):mesh.batch=batches[0]})}placeAttached(placements){for(let[node,holder]of this.#holders)placements.has(node)||(holder.removeAll().destroy(),this.#holders.delete(node));let order=[
[],...this.#meshes.map(mesh=>[mesh])];for(let[node,{matrix,depth}]of placements){let holder=this.#holders.get(node)??new Phaser9.GameObjects.Container(this.scene);if(this.#holders.has(node)||this.content.
add(holder),this.#holders.set(node,holder),node.parentContainer!==holder&&holder.add(node),order[depth].push(holder.setVisible(!!matrix)),!matrix)continue;let{x,y,rotation,scaleX,scaleY}=decomposed(matrix);
holder.setPosition(x,y).setAngle(rotation).setScale(scaleX,scaleY)}this.content.list=order.flat()}isAttached(node){return node.parentContainer===this.#holders.get(node)}dropMeshes(){for(let mesh of this.#meshes)
mesh.destroy();this.#meshes=[]}repaint(){this.draw(this.batches)}shown(){return this.batches}artCache(){return artCacheOf(this.scene)}toParent(){return combined(localMatrixOf(this),localMatrixOf(this.
content))}toDebris(){return worldMatrixOf(this.content)}makeDebris(start,options,revive){return new Debris(this,this.art,start,{...options,tint:this.tinting,revive})}};async function loadFigure(scene,url,x=0,y=0){
return scene.add.existing(new Figure(scene,x,y,await loadArt(scene,url)))}async function loadCharacter(scene,client,who,x=0,y=0){let art=await withinScene(scene,artCacheOf(scene).loadCharacter(client,
who));return scene.add.existing(new Figure(scene,x,y,art))}Phaser9.GameObjects.GameObjectFactory.register("figure",function(x,y,art){return this.scene.add.existing(new Figure(this.scene,x,y,art))});var FILL_MODE=1;function shatterSprite(sprite,source,options={}){let art=typeof source=="string"?artOf(sprite.scene,source):source,{player,origin,scale}=spritePose(art.pack,factsOf(sprite),options),size=options.
sheetScale??scale??(Number(metaOf(sprite).scale)||1),toWorld=combined(worldMatrixOf(sprite),skeletonOn(sprite,size,origin)),start=debrisStartOf(player,combined(toWorld,Y_DOWN),options),fills=sprite.tintMode===
FILL_MODE||sprite.tintFill===!0,debris=new Debris(sprite,art,start,{...options,tint:{color:sprite.tintTopLeft,fills}});return options.bone||sprite.setVisible(!1),debris}function metaOf({texture}){return texture.
customData.meta??{}}function factsOf(sprite){let{frame,texture,scene}=sprite,isAlone=frame.name==="__BASE",{currentAnim,currentFrame}=sprite.anims??{},playing=currentAnim&&currentFrame?.frame===frame?
{name:currentAnim.key,index:currentAnim.frames.indexOf(currentFrame),count:currentAnim.frames.length,fps:currentAnim.frameRate}:void 0;return{name:typeof frame.name=="number"&&playing?void 0:isAlone?texture.
key:String(frame.name),neighbours:isAlone?scene.textures.getTextureKeys():texture.getFrameNames(),playing,fps:metaOf(sprite).fps,width:frame.realWidth,height:frame.realHeight}}function skeletonOn(sprite,scale,origin){
let{customPivot,pivotX,pivotY,realWidth,realHeight}=sprite.frame,{x,y}=origin??(customPivot?{x:pivotX,y:pivotY}:{x:sprite.originX,y:sprite.originY}),along=(share,size,shift,isFlipped)=>isFlipped?[-scale,
customPivot?shift-share*size:size-share*size-shift]:[scale,share*size-shift],[a,tx]=along(x,realWidth,sprite.displayOriginX,sprite.flipX),[d,ty]=along(y,realHeight,sprite.displayOriginY,sprite.flipY);
return{a,b:0,c:0,d,tx,ty}}export{BodyNode,Debris,Figure,artOf,loadArt,loadCharacter,loadFigure,shatterSprite,unloadArt};
