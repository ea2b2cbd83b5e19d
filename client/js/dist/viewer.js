// Generated from ../src by python -m tools.javascript. NOTICE has the licences of the libraries in it.
import{DebrisModel,MatterPhysics,debrisStartOf}from"./shared-JRVFHFZQ.js";import{__commonJS,__toESM,combined,inverted,rigid,turned,velocityAt}from"./shared-WGTOUXG2.js";var require_matter=__commonJS({"node_modules/matter-js/build/matter.js"(exports,module){(function(root,factory){typeof exports=="object"&&typeof module=="object"?module.exports=factory():typeof define==
"function"&&define.amd?define("Matter",[],factory):typeof exports=="object"?exports.Matter=factory():root.Matter=factory()})(exports,function(){return(function(modules){var installedModules={};function __webpack_require__(moduleId){
if(installedModules[moduleId])return installedModules[moduleId].exports;var module2=installedModules[moduleId]={i:moduleId,l:!1,exports:{}};return modules[moduleId].call(module2.exports,module2,module2.
exports,__webpack_require__),module2.l=!0,module2.exports}return __webpack_require__.m=modules,__webpack_require__.c=installedModules,__webpack_require__.d=function(exports2,name,getter){__webpack_require__.
o(exports2,name)||Object.defineProperty(exports2,name,{enumerable:!0,get:getter})},__webpack_require__.r=function(exports2){typeof Symbol<"u"&&Symbol.toStringTag&&Object.defineProperty(exports2,Symbol.
toStringTag,{value:"Module"}),Object.defineProperty(exports2,"__esModule",{value:!0})},__webpack_require__.t=function(value,mode){if(mode&1&&(value=__webpack_require__(value)),mode&8||mode&4&&typeof value==
"object"&&value&&value.__esModule)return value;var ns=Object.create(null);if(__webpack_require__.r(ns),Object.defineProperty(ns,"default",{enumerable:!0,value}),mode&2&&typeof value!="string")for(var key in value)
__webpack_require__.d(ns,key,function(key2){return value[key2]}.bind(null,key));return ns},__webpack_require__.n=function(module2){var getter=module2&&module2.__esModule?function(){return module2.default}:
function(){return module2};return __webpack_require__.d(getter,"a",getter),getter},__webpack_require__.o=function(object,property){return Object.prototype.hasOwnProperty.call(object,property)},__webpack_require__.
p="",__webpack_require__(__webpack_require__.s=20)})([(function(module2,exports2){var Common={};module2.exports=Common,(function(){Common._baseDelta=1e3/60,Common._nextId=0,Common._seed=0,Common._nowStartTime=
+new Date,Common._warnedOnce={},Common._decomp=null,Common.extend=function(obj,deep){var argsStart,args,deepClone;typeof deep=="boolean"?(argsStart=2,deepClone=deep):(argsStart=1,deepClone=!0);for(var i=argsStart;i<
arguments.length;i++){var source=arguments[i];if(source)for(var prop in source)deepClone&&source[prop]&&source[prop].constructor===Object&&(!obj[prop]||obj[prop].constructor===Object)?(obj[prop]=obj[prop]||
{},Common.extend(obj[prop],deepClone,source[prop])):obj[prop]=source[prop]}return obj},Common.clone=function(obj,deep){return Common.extend({},deep,obj)},Common.keys=function(obj){if(Object.keys)return Object.
keys(obj);var keys=[];for(var key in obj)keys.push(key);return keys},Common.values=function(obj){var values=[];if(Object.keys){for(var keys=Object.keys(obj),i=0;i<keys.length;i++)values.push(obj[keys[i]]);
return values}for(var key in obj)values.push(obj[key]);return values},Common.get=function(obj,path,begin,end){path=path.split(".").slice(begin,end);for(var i=0;i<path.length;i+=1)obj=obj[path[i]];return obj},
Common.set=function(obj,path,val,begin,end){var parts=path.split(".").slice(begin,end);return Common.get(obj,path,0,-1)[parts[parts.length-1]]=val,val},Common.shuffle=function(array){for(var i=array.length-
1;i>0;i--){var j=Math.floor(Common.random()*(i+1)),temp=array[i];array[i]=array[j],array[j]=temp}return array},Common.choose=function(choices){return choices[Math.floor(Common.random()*choices.length)]},
Common.isElement=function(obj){return typeof HTMLElement<"u"?obj instanceof HTMLElement:!!(obj&&obj.nodeType&&obj.nodeName)},Common.isArray=function(obj){return Object.prototype.toString.call(obj)==="\
[object Array]"},Common.isFunction=function(obj){return typeof obj=="function"},Common.isPlainObject=function(obj){return typeof obj=="object"&&obj.constructor===Object},Common.isString=function(obj){
return toString.call(obj)==="[object String]"},Common.clamp=function(value,min,max){return value<min?min:value>max?max:value},Common.sign=function(value){return value<0?-1:1},Common.now=function(){if(typeof window<
"u"&&window.performance){if(window.performance.now)return window.performance.now();if(window.performance.webkitNow)return window.performance.webkitNow()}return Date.now?Date.now():new Date-Common._nowStartTime},
Common.random=function(min,max){return min=typeof min<"u"?min:0,max=typeof max<"u"?max:1,min+_seededRandom()*(max-min)};var _seededRandom=function(){return Common._seed=(Common._seed*9301+49297)%233280,
Common._seed/233280};Common.colorToNumber=function(colorString){return colorString=colorString.replace("#",""),colorString.length==3&&(colorString=colorString.charAt(0)+colorString.charAt(0)+colorString.
charAt(1)+colorString.charAt(1)+colorString.charAt(2)+colorString.charAt(2)),parseInt(colorString,16)},Common.logLevel=1,Common.log=function(){console&&Common.logLevel>0&&Common.logLevel<=3&&console.log.
apply(console,["matter-js:"].concat(Array.prototype.slice.call(arguments)))},Common.info=function(){console&&Common.logLevel>0&&Common.logLevel<=2&&console.info.apply(console,["matter-js:"].concat(Array.
prototype.slice.call(arguments)))},Common.warn=function(){console&&Common.logLevel>0&&Common.logLevel<=3&&console.warn.apply(console,["matter-js:"].concat(Array.prototype.slice.call(arguments)))},Common.
warnOnce=function(){var message=Array.prototype.slice.call(arguments).join(" ");Common._warnedOnce[message]||(Common.warn(message),Common._warnedOnce[message]=!0)},Common.deprecated=function(obj,prop,warning){
obj[prop]=Common.chain(function(){Common.warnOnce("\u{1F505} deprecated \u{1F505}",warning)},obj[prop])},Common.nextId=function(){return Common._nextId++},Common.indexOf=function(haystack,needle){if(haystack.
indexOf)return haystack.indexOf(needle);for(var i=0;i<haystack.length;i++)if(haystack[i]===needle)return i;return-1},Common.map=function(list,func){if(list.map)return list.map(func);for(var mapped=[],
i=0;i<list.length;i+=1)mapped.push(func(list[i]));return mapped},Common.topologicalSort=function(graph){var result=[],visited=[],temp=[];for(var node in graph)!visited[node]&&!temp[node]&&Common._topologicalSort(
node,visited,temp,graph,result);return result},Common._topologicalSort=function(node,visited,temp,graph,result){var neighbors=graph[node]||[];temp[node]=!0;for(var i=0;i<neighbors.length;i+=1){var neighbor=neighbors[i];
temp[neighbor]||visited[neighbor]||Common._topologicalSort(neighbor,visited,temp,graph,result)}temp[node]=!1,visited[node]=!0,result.push(node)},Common.chain=function(){for(var funcs=[],i=0;i<arguments.
length;i+=1){var func=arguments[i];func._chained?funcs.push.apply(funcs,func._chained):funcs.push(func)}var chain=function(){for(var lastResult,args=new Array(arguments.length),i2=0,l=arguments.length;i2<
l;i2++)args[i2]=arguments[i2];for(i2=0;i2<funcs.length;i2+=1){var result=funcs[i2].apply(lastResult,args);typeof result<"u"&&(lastResult=result)}return lastResult};return chain._chained=funcs,chain},Common.
chainPathBefore=function(base,path,func){return Common.set(base,path,Common.chain(func,Common.get(base,path)))},Common.chainPathAfter=function(base,path,func){return Common.set(base,path,Common.chain(
Common.get(base,path),func))},Common.setDecomp=function(decomp){Common._decomp=decomp},Common.getDecomp=function(){var decomp=Common._decomp;try{!decomp&&typeof window<"u"&&(decomp=window.decomp),!decomp&&
typeof global<"u"&&(decomp=global.decomp)}catch{decomp=null}return decomp}})()}),(function(module2,exports2){var Bounds={};module2.exports=Bounds,(function(){Bounds.create=function(vertices){var bounds={
min:{x:0,y:0},max:{x:0,y:0}};return vertices&&Bounds.update(bounds,vertices),bounds},Bounds.update=function(bounds,vertices,velocity){bounds.min.x=1/0,bounds.max.x=-1/0,bounds.min.y=1/0,bounds.max.y=-1/0;
for(var i=0;i<vertices.length;i++){var vertex=vertices[i];vertex.x>bounds.max.x&&(bounds.max.x=vertex.x),vertex.x<bounds.min.x&&(bounds.min.x=vertex.x),vertex.y>bounds.max.y&&(bounds.max.y=vertex.y),vertex.
y<bounds.min.y&&(bounds.min.y=vertex.y)}velocity&&(velocity.x>0?bounds.max.x+=velocity.x:bounds.min.x+=velocity.x,velocity.y>0?bounds.max.y+=velocity.y:bounds.min.y+=velocity.y)},Bounds.contains=function(bounds,point){
return point.x>=bounds.min.x&&point.x<=bounds.max.x&&point.y>=bounds.min.y&&point.y<=bounds.max.y},Bounds.overlaps=function(boundsA,boundsB){return boundsA.min.x<=boundsB.max.x&&boundsA.max.x>=boundsB.
min.x&&boundsA.max.y>=boundsB.min.y&&boundsA.min.y<=boundsB.max.y},Bounds.translate=function(bounds,vector){bounds.min.x+=vector.x,bounds.max.x+=vector.x,bounds.min.y+=vector.y,bounds.max.y+=vector.y},
Bounds.shift=function(bounds,position){var deltaX=bounds.max.x-bounds.min.x,deltaY=bounds.max.y-bounds.min.y;bounds.min.x=position.x,bounds.max.x=position.x+deltaX,bounds.min.y=position.y,bounds.max.y=
position.y+deltaY}})()}),(function(module2,exports2){var Vector={};module2.exports=Vector,(function(){Vector.create=function(x,y){return{x:x||0,y:y||0}},Vector.clone=function(vector){return{x:vector.x,
y:vector.y}},Vector.magnitude=function(vector){return Math.sqrt(vector.x*vector.x+vector.y*vector.y)},Vector.magnitudeSquared=function(vector){return vector.x*vector.x+vector.y*vector.y},Vector.rotate=
function(vector,angle,output){var cos=Math.cos(angle),sin=Math.sin(angle);output||(output={});var x=vector.x*cos-vector.y*sin;return output.y=vector.x*sin+vector.y*cos,output.x=x,output},Vector.rotateAbout=
function(vector,angle,point,output){var cos=Math.cos(angle),sin=Math.sin(angle);output||(output={});var x=point.x+((vector.x-point.x)*cos-(vector.y-point.y)*sin);return output.y=point.y+((vector.x-point.
x)*sin+(vector.y-point.y)*cos),output.x=x,output},Vector.normalise=function(vector){var magnitude=Vector.magnitude(vector);return magnitude===0?{x:0,y:0}:{x:vector.x/magnitude,y:vector.y/magnitude}},Vector.
dot=function(vectorA,vectorB){return vectorA.x*vectorB.x+vectorA.y*vectorB.y},Vector.cross=function(vectorA,vectorB){return vectorA.x*vectorB.y-vectorA.y*vectorB.x},Vector.cross3=function(vectorA,vectorB,vectorC){
return(vectorB.x-vectorA.x)*(vectorC.y-vectorA.y)-(vectorB.y-vectorA.y)*(vectorC.x-vectorA.x)},Vector.add=function(vectorA,vectorB,output){return output||(output={}),output.x=vectorA.x+vectorB.x,output.
y=vectorA.y+vectorB.y,output},Vector.sub=function(vectorA,vectorB,output){return output||(output={}),output.x=vectorA.x-vectorB.x,output.y=vectorA.y-vectorB.y,output},Vector.mult=function(vector,scalar){
return{x:vector.x*scalar,y:vector.y*scalar}},Vector.div=function(vector,scalar){return{x:vector.x/scalar,y:vector.y/scalar}},Vector.perp=function(vector,negate){return negate=negate===!0?-1:1,{x:negate*
-vector.y,y:negate*vector.x}},Vector.neg=function(vector){return{x:-vector.x,y:-vector.y}},Vector.angle=function(vectorA,vectorB){return Math.atan2(vectorB.y-vectorA.y,vectorB.x-vectorA.x)},Vector._temp=
[Vector.create(),Vector.create(),Vector.create(),Vector.create(),Vector.create(),Vector.create()]})()}),(function(module2,exports2,__webpack_require__){var Vertices={};module2.exports=Vertices;var Vector=__webpack_require__(
2),Common=__webpack_require__(0);(function(){Vertices.create=function(points,body){for(var vertices=[],i=0;i<points.length;i++){var point=points[i],vertex={x:point.x,y:point.y,index:i,body,isInternal:!1};
vertices.push(vertex)}return vertices},Vertices.fromPath=function(path,body){var pathPattern=/L?\s*([-\d.e]+)[\s,]*([-\d.e]+)*/ig,points=[];return path.replace(pathPattern,function(match,x,y){points.push(
{x:parseFloat(x),y:parseFloat(y)})}),Vertices.create(points,body)},Vertices.centre=function(vertices){for(var area=Vertices.area(vertices,!0),centre={x:0,y:0},cross,temp,j,i=0;i<vertices.length;i++)j=
(i+1)%vertices.length,cross=Vector.cross(vertices[i],vertices[j]),temp=Vector.mult(Vector.add(vertices[i],vertices[j]),cross),centre=Vector.add(centre,temp);return Vector.div(centre,6*area)},Vertices.
mean=function(vertices){for(var average={x:0,y:0},i=0;i<vertices.length;i++)average.x+=vertices[i].x,average.y+=vertices[i].y;return Vector.div(average,vertices.length)},Vertices.area=function(vertices,signed){
for(var area=0,j=vertices.length-1,i=0;i<vertices.length;i++)area+=(vertices[j].x-vertices[i].x)*(vertices[j].y+vertices[i].y),j=i;return signed?area/2:Math.abs(area)/2},Vertices.inertia=function(vertices,mass){
for(var numerator=0,denominator=0,v=vertices,cross,j,n=0;n<v.length;n++)j=(n+1)%v.length,cross=Math.abs(Vector.cross(v[j],v[n])),numerator+=cross*(Vector.dot(v[j],v[j])+Vector.dot(v[j],v[n])+Vector.dot(
v[n],v[n])),denominator+=cross;return mass/6*(numerator/denominator)},Vertices.translate=function(vertices,vector,scalar){scalar=typeof scalar<"u"?scalar:1;var verticesLength=vertices.length,translateX=vector.
x*scalar,translateY=vector.y*scalar,i;for(i=0;i<verticesLength;i++)vertices[i].x+=translateX,vertices[i].y+=translateY;return vertices},Vertices.rotate=function(vertices,angle,point){if(angle!==0){var cos=Math.
cos(angle),sin=Math.sin(angle),pointX=point.x,pointY=point.y,verticesLength=vertices.length,vertex,dx,dy,i;for(i=0;i<verticesLength;i++)vertex=vertices[i],dx=vertex.x-pointX,dy=vertex.y-pointY,vertex.
x=pointX+(dx*cos-dy*sin),vertex.y=pointY+(dx*sin+dy*cos);return vertices}},Vertices.contains=function(vertices,point){for(var pointX=point.x,pointY=point.y,verticesLength=vertices.length,vertex=vertices[verticesLength-
1],nextVertex,i=0;i<verticesLength;i++){if(nextVertex=vertices[i],(pointX-vertex.x)*(nextVertex.y-vertex.y)+(pointY-vertex.y)*(vertex.x-nextVertex.x)>0)return!1;vertex=nextVertex}return!0},Vertices.scale=
function(vertices,scaleX,scaleY,point){if(scaleX===1&&scaleY===1)return vertices;point=point||Vertices.centre(vertices);for(var vertex,delta,i=0;i<vertices.length;i++)vertex=vertices[i],delta=Vector.sub(
vertex,point),vertices[i].x=point.x+delta.x*scaleX,vertices[i].y=point.y+delta.y*scaleY;return vertices},Vertices.chamfer=function(vertices,radius,quality,qualityMin,qualityMax){typeof radius=="number"?
radius=[radius]:radius=radius||[8],quality=typeof quality<"u"?quality:-1,qualityMin=qualityMin||2,qualityMax=qualityMax||14;for(var newVertices=[],i=0;i<vertices.length;i++){var prevVertex=vertices[i-
1>=0?i-1:vertices.length-1],vertex=vertices[i],nextVertex=vertices[(i+1)%vertices.length],currentRadius=radius[i<radius.length?i:radius.length-1];if(currentRadius===0){newVertices.push(vertex);continue}
var prevNormal=Vector.normalise({x:vertex.y-prevVertex.y,y:prevVertex.x-vertex.x}),nextNormal=Vector.normalise({x:nextVertex.y-vertex.y,y:vertex.x-nextVertex.x}),diagonalRadius=Math.sqrt(2*Math.pow(currentRadius,
2)),radiusVector=Vector.mult(Common.clone(prevNormal),currentRadius),midNormal=Vector.normalise(Vector.mult(Vector.add(prevNormal,nextNormal),.5)),scaledVertex=Vector.sub(vertex,Vector.mult(midNormal,
diagonalRadius)),precision=quality;quality===-1&&(precision=Math.pow(currentRadius,.32)*1.75),precision=Common.clamp(precision,qualityMin,qualityMax),precision%2===1&&(precision+=1);for(var alpha=Math.
acos(Vector.dot(prevNormal,nextNormal)),theta=alpha/precision,j=0;j<precision;j++)newVertices.push(Vector.add(Vector.rotate(radiusVector,theta*j),scaledVertex))}return newVertices},Vertices.clockwiseSort=
function(vertices){var centre=Vertices.mean(vertices);return vertices.sort(function(vertexA,vertexB){return Vector.angle(centre,vertexA)-Vector.angle(centre,vertexB)}),vertices},Vertices.isConvex=function(vertices){
var flag=0,n=vertices.length,i,j,k,z;if(n<3)return null;for(i=0;i<n;i++)if(j=(i+1)%n,k=(i+2)%n,z=(vertices[j].x-vertices[i].x)*(vertices[k].y-vertices[j].y),z-=(vertices[j].y-vertices[i].y)*(vertices[k].
x-vertices[j].x),z<0?flag|=1:z>0&&(flag|=2),flag===3)return!1;return flag!==0?!0:null},Vertices.hull=function(vertices){var upper=[],lower=[],vertex,i;for(vertices=vertices.slice(0),vertices.sort(function(vertexA,vertexB){
var dx=vertexA.x-vertexB.x;return dx!==0?dx:vertexA.y-vertexB.y}),i=0;i<vertices.length;i+=1){for(vertex=vertices[i];lower.length>=2&&Vector.cross3(lower[lower.length-2],lower[lower.length-1],vertex)<=
0;)lower.pop();lower.push(vertex)}for(i=vertices.length-1;i>=0;i-=1){for(vertex=vertices[i];upper.length>=2&&Vector.cross3(upper[upper.length-2],upper[upper.length-1],vertex)<=0;)upper.pop();upper.push(
vertex)}return upper.pop(),lower.pop(),upper.concat(lower)}})()}),(function(module2,exports2,__webpack_require__){var Body={};module2.exports=Body;var Vertices=__webpack_require__(3),Vector=__webpack_require__(
2),Sleeping=__webpack_require__(7),Common=__webpack_require__(0),Bounds=__webpack_require__(1),Axes=__webpack_require__(11);(function(){Body._timeCorrection=!0,Body._inertiaScale=4,Body._nextCollidingGroupId=
1,Body._nextNonCollidingGroupId=-1,Body._nextCategory=1,Body._baseDelta=1e3/60,Body.create=function(options){var defaults={id:Common.nextId(),type:"body",label:"Body",parts:[],plugin:{},angle:0,vertices:Vertices.
fromPath("L 0 0 L 40 0 L 40 40 L 0 40"),position:{x:0,y:0},force:{x:0,y:0},torque:0,positionImpulse:{x:0,y:0},constraintImpulse:{x:0,y:0,angle:0},totalContacts:0,speed:0,angularSpeed:0,velocity:{x:0,y:0},
angularVelocity:0,isSensor:!1,isStatic:!1,isSleeping:!1,motion:0,sleepThreshold:60,density:.001,restitution:0,friction:.1,frictionStatic:.5,frictionAir:.01,collisionFilter:{category:1,mask:4294967295,
group:0},slop:.05,timeScale:1,render:{visible:!0,opacity:1,strokeStyle:null,fillStyle:null,lineWidth:null,sprite:{xScale:1,yScale:1,xOffset:0,yOffset:0}},events:null,bounds:null,chamfer:null,circleRadius:0,
positionPrev:null,anglePrev:0,parent:null,axes:null,area:0,mass:0,inertia:0,deltaTime:16.666666666666668,_original:null},body=Common.extend(defaults,options);return _initProperties(body,options),body},
Body.nextGroup=function(isNonColliding){return isNonColliding?Body._nextNonCollidingGroupId--:Body._nextCollidingGroupId++},Body.nextCategory=function(){return Body._nextCategory=Body._nextCategory<<1,
Body._nextCategory};var _initProperties=function(body,options){options=options||{},Body.set(body,{bounds:body.bounds||Bounds.create(body.vertices),positionPrev:body.positionPrev||Vector.clone(body.position),
anglePrev:body.anglePrev||body.angle,vertices:body.vertices,parts:body.parts||[body],isStatic:body.isStatic,isSleeping:body.isSleeping,parent:body.parent||body}),Vertices.rotate(body.vertices,body.angle,
body.position),Axes.rotate(body.axes,body.angle),Bounds.update(body.bounds,body.vertices,body.velocity),Body.set(body,{axes:options.axes||body.axes,area:options.area||body.area,mass:options.mass||body.
mass,inertia:options.inertia||body.inertia});var defaultFillStyle=body.isStatic?"#14151f":Common.choose(["#f19648","#f5d259","#f55a3c","#063e7b","#ececd1"]),defaultStrokeStyle=body.isStatic?"#555":"#c\
cc",defaultLineWidth=body.isStatic&&body.render.fillStyle===null?1:0;body.render.fillStyle=body.render.fillStyle||defaultFillStyle,body.render.strokeStyle=body.render.strokeStyle||defaultStrokeStyle,body.
render.lineWidth=body.render.lineWidth||defaultLineWidth,body.render.sprite.xOffset+=-(body.bounds.min.x-body.position.x)/(body.bounds.max.x-body.bounds.min.x),body.render.sprite.yOffset+=-(body.bounds.
min.y-body.position.y)/(body.bounds.max.y-body.bounds.min.y)};Body.set=function(body,settings,value){var property;typeof settings=="string"&&(property=settings,settings={},settings[property]=value);for(property in settings)
if(Object.prototype.hasOwnProperty.call(settings,property))switch(value=settings[property],property){case"isStatic":Body.setStatic(body,value);break;case"isSleeping":Sleeping.set(body,value);break;case"\
mass":Body.setMass(body,value);break;case"density":Body.setDensity(body,value);break;case"inertia":Body.setInertia(body,value);break;case"vertices":Body.setVertices(body,value);break;case"position":Body.
setPosition(body,value);break;case"angle":Body.setAngle(body,value);break;case"velocity":Body.setVelocity(body,value);break;case"angularVelocity":Body.setAngularVelocity(body,value);break;case"speed":
Body.setSpeed(body,value);break;case"angularSpeed":Body.setAngularSpeed(body,value);break;case"parts":Body.setParts(body,value);break;case"centre":Body.setCentre(body,value);break;default:body[property]=
value}},Body.setStatic=function(body,isStatic){for(var i=0;i<body.parts.length;i++){var part=body.parts[i];isStatic?(part.isStatic||(part._original={restitution:part.restitution,friction:part.friction,
mass:part.mass,inertia:part.inertia,density:part.density,inverseMass:part.inverseMass,inverseInertia:part.inverseInertia}),part.restitution=0,part.friction=1,part.mass=part.inertia=part.density=1/0,part.
inverseMass=part.inverseInertia=0,part.positionPrev.x=part.position.x,part.positionPrev.y=part.position.y,part.anglePrev=part.angle,part.angularVelocity=0,part.speed=0,part.angularSpeed=0,part.motion=
0):part._original&&(part.restitution=part._original.restitution,part.friction=part._original.friction,part.mass=part._original.mass,part.inertia=part._original.inertia,part.density=part._original.density,
part.inverseMass=part._original.inverseMass,part.inverseInertia=part._original.inverseInertia,part._original=null),part.isStatic=isStatic}},Body.setMass=function(body,mass){var moment=body.inertia/(body.
mass/6);body.inertia=moment*(mass/6),body.inverseInertia=1/body.inertia,body.mass=mass,body.inverseMass=1/body.mass,body.density=body.mass/body.area},Body.setDensity=function(body,density){Body.setMass(
body,density*body.area),body.density=density},Body.setInertia=function(body,inertia){body.inertia=inertia,body.inverseInertia=1/body.inertia},Body.setVertices=function(body,vertices){vertices[0].body===
body?body.vertices=vertices:body.vertices=Vertices.create(vertices,body),body.axes=Axes.fromVertices(body.vertices),body.area=Vertices.area(body.vertices),Body.setMass(body,body.density*body.area);var centre=Vertices.
centre(body.vertices);Vertices.translate(body.vertices,centre,-1),Body.setInertia(body,Body._inertiaScale*Vertices.inertia(body.vertices,body.mass)),Vertices.translate(body.vertices,body.position),Bounds.
update(body.bounds,body.vertices,body.velocity)},Body.setParts=function(body,parts,autoHull){var i;for(parts=parts.slice(0),body.parts.length=0,body.parts.push(body),body.parent=body,i=0;i<parts.length;i++){
var part=parts[i];part!==body&&(part.parent=body,body.parts.push(part))}if(body.parts.length!==1){if(autoHull=typeof autoHull<"u"?autoHull:!0,autoHull){var vertices=[];for(i=0;i<parts.length;i++)vertices=
vertices.concat(parts[i].vertices);Vertices.clockwiseSort(vertices);var hull=Vertices.hull(vertices),hullCentre=Vertices.centre(hull);Body.setVertices(body,hull),Vertices.translate(body.vertices,hullCentre)}
var total=Body._totalProperties(body);body.area=total.area,body.parent=body,body.position.x=total.centre.x,body.position.y=total.centre.y,body.positionPrev.x=total.centre.x,body.positionPrev.y=total.centre.
y,Body.setMass(body,total.mass),Body.setInertia(body,total.inertia),Body.setPosition(body,total.centre)}},Body.setCentre=function(body,centre,relative){relative?(body.positionPrev.x+=centre.x,body.positionPrev.
y+=centre.y,body.position.x+=centre.x,body.position.y+=centre.y):(body.positionPrev.x=centre.x-(body.position.x-body.positionPrev.x),body.positionPrev.y=centre.y-(body.position.y-body.positionPrev.y),
body.position.x=centre.x,body.position.y=centre.y)},Body.setPosition=function(body,position,updateVelocity){var delta=Vector.sub(position,body.position);updateVelocity?(body.positionPrev.x=body.position.
x,body.positionPrev.y=body.position.y,body.velocity.x=delta.x,body.velocity.y=delta.y,body.speed=Vector.magnitude(delta)):(body.positionPrev.x+=delta.x,body.positionPrev.y+=delta.y);for(var i=0;i<body.
parts.length;i++){var part=body.parts[i];part.position.x+=delta.x,part.position.y+=delta.y,Vertices.translate(part.vertices,delta),Bounds.update(part.bounds,part.vertices,body.velocity)}},Body.setAngle=
function(body,angle,updateVelocity){var delta=angle-body.angle;updateVelocity?(body.anglePrev=body.angle,body.angularVelocity=delta,body.angularSpeed=Math.abs(delta)):body.anglePrev+=delta;for(var i=0;i<
body.parts.length;i++){var part=body.parts[i];part.angle+=delta,Vertices.rotate(part.vertices,delta,body.position),Axes.rotate(part.axes,delta),Bounds.update(part.bounds,part.vertices,body.velocity),i>
0&&Vector.rotateAbout(part.position,delta,body.position,part.position)}},Body.setVelocity=function(body,velocity){var timeScale=body.deltaTime/Body._baseDelta;body.positionPrev.x=body.position.x-velocity.
x*timeScale,body.positionPrev.y=body.position.y-velocity.y*timeScale,body.velocity.x=(body.position.x-body.positionPrev.x)/timeScale,body.velocity.y=(body.position.y-body.positionPrev.y)/timeScale,body.
speed=Vector.magnitude(body.velocity)},Body.getVelocity=function(body){var timeScale=Body._baseDelta/body.deltaTime;return{x:(body.position.x-body.positionPrev.x)*timeScale,y:(body.position.y-body.positionPrev.
y)*timeScale}},Body.getSpeed=function(body){return Vector.magnitude(Body.getVelocity(body))},Body.setSpeed=function(body,speed){Body.setVelocity(body,Vector.mult(Vector.normalise(Body.getVelocity(body)),
speed))},Body.setAngularVelocity=function(body,velocity){var timeScale=body.deltaTime/Body._baseDelta;body.anglePrev=body.angle-velocity*timeScale,body.angularVelocity=(body.angle-body.anglePrev)/timeScale,
body.angularSpeed=Math.abs(body.angularVelocity)},Body.getAngularVelocity=function(body){return(body.angle-body.anglePrev)*Body._baseDelta/body.deltaTime},Body.getAngularSpeed=function(body){return Math.
abs(Body.getAngularVelocity(body))},Body.setAngularSpeed=function(body,speed){Body.setAngularVelocity(body,Common.sign(Body.getAngularVelocity(body))*speed)},Body.translate=function(body,translation,updateVelocity){
Body.setPosition(body,Vector.add(body.position,translation),updateVelocity)},Body.rotate=function(body,rotation,point,updateVelocity){if(!point)Body.setAngle(body,body.angle+rotation,updateVelocity);else{
var cos=Math.cos(rotation),sin=Math.sin(rotation),dx=body.position.x-point.x,dy=body.position.y-point.y;Body.setPosition(body,{x:point.x+(dx*cos-dy*sin),y:point.y+(dx*sin+dy*cos)},updateVelocity),Body.
setAngle(body,body.angle+rotation,updateVelocity)}},Body.scale=function(body,scaleX,scaleY,point){var totalArea=0,totalInertia=0;point=point||body.position;for(var i=0;i<body.parts.length;i++){var part=body.
parts[i];Vertices.scale(part.vertices,scaleX,scaleY,point),part.axes=Axes.fromVertices(part.vertices),part.area=Vertices.area(part.vertices),Body.setMass(part,body.density*part.area),Vertices.translate(
part.vertices,{x:-part.position.x,y:-part.position.y}),Body.setInertia(part,Body._inertiaScale*Vertices.inertia(part.vertices,part.mass)),Vertices.translate(part.vertices,{x:part.position.x,y:part.position.
y}),i>0&&(totalArea+=part.area,totalInertia+=part.inertia),part.position.x=point.x+(part.position.x-point.x)*scaleX,part.position.y=point.y+(part.position.y-point.y)*scaleY,Bounds.update(part.bounds,part.
vertices,body.velocity)}body.parts.length>1&&(body.area=totalArea,body.isStatic||(Body.setMass(body,body.density*totalArea),Body.setInertia(body,totalInertia))),body.circleRadius&&(scaleX===scaleY?body.
circleRadius*=scaleX:body.circleRadius=null)},Body.update=function(body,deltaTime){deltaTime=(typeof deltaTime<"u"?deltaTime:1e3/60)*body.timeScale;var deltaTimeSquared=deltaTime*deltaTime,correction=Body.
_timeCorrection?deltaTime/(body.deltaTime||deltaTime):1,frictionAir=1-body.frictionAir*(deltaTime/Common._baseDelta),velocityPrevX=(body.position.x-body.positionPrev.x)*correction,velocityPrevY=(body.
position.y-body.positionPrev.y)*correction;body.velocity.x=velocityPrevX*frictionAir+body.force.x/body.mass*deltaTimeSquared,body.velocity.y=velocityPrevY*frictionAir+body.force.y/body.mass*deltaTimeSquared,
body.positionPrev.x=body.position.x,body.positionPrev.y=body.position.y,body.position.x+=body.velocity.x,body.position.y+=body.velocity.y,body.deltaTime=deltaTime,body.angularVelocity=(body.angle-body.
anglePrev)*frictionAir*correction+body.torque/body.inertia*deltaTimeSquared,body.anglePrev=body.angle,body.angle+=body.angularVelocity;for(var i=0;i<body.parts.length;i++){var part=body.parts[i];Vertices.
translate(part.vertices,body.velocity),i>0&&(part.position.x+=body.velocity.x,part.position.y+=body.velocity.y),body.angularVelocity!==0&&(Vertices.rotate(part.vertices,body.angularVelocity,body.position),
Axes.rotate(part.axes,body.angularVelocity),i>0&&Vector.rotateAbout(part.position,body.angularVelocity,body.position,part.position)),Bounds.update(part.bounds,part.vertices,body.velocity)}},Body.updateVelocities=
function(body){var timeScale=Body._baseDelta/body.deltaTime,bodyVelocity=body.velocity;bodyVelocity.x=(body.position.x-body.positionPrev.x)*timeScale,bodyVelocity.y=(body.position.y-body.positionPrev.
y)*timeScale,body.speed=Math.sqrt(bodyVelocity.x*bodyVelocity.x+bodyVelocity.y*bodyVelocity.y),body.angularVelocity=(body.angle-body.anglePrev)*timeScale,body.angularSpeed=Math.abs(body.angularVelocity)},
Body.applyForce=function(body,position,force){var offset={x:position.x-body.position.x,y:position.y-body.position.y};body.force.x+=force.x,body.force.y+=force.y,body.torque+=offset.x*force.y-offset.y*
force.x},Body._totalProperties=function(body){for(var properties={mass:0,area:0,inertia:0,centre:{x:0,y:0}},i=body.parts.length===1?0:1;i<body.parts.length;i++){var part=body.parts[i],mass=part.mass!==
1/0?part.mass:1;properties.mass+=mass,properties.area+=part.area,properties.inertia+=part.inertia,properties.centre=Vector.add(properties.centre,Vector.mult(part.position,mass))}return properties.centre=
Vector.div(properties.centre,properties.mass),properties}})()}),(function(module2,exports2,__webpack_require__){var Events={};module2.exports=Events;var Common=__webpack_require__(0);(function(){Events.
on=function(object,eventNames,callback){for(var names=eventNames.split(" "),name,i=0;i<names.length;i++)name=names[i],object.events=object.events||{},object.events[name]=object.events[name]||[],object.
events[name].push(callback);return callback},Events.off=function(object,eventNames,callback){if(!eventNames){object.events={};return}typeof eventNames=="function"&&(callback=eventNames,eventNames=Common.
keys(object.events).join(" "));for(var names=eventNames.split(" "),i=0;i<names.length;i++){var callbacks=object.events[names[i]],newCallbacks=[];if(callback&&callbacks)for(var j=0;j<callbacks.length;j++)
callbacks[j]!==callback&&newCallbacks.push(callbacks[j]);object.events[names[i]]=newCallbacks}},Events.trigger=function(object,eventNames,event){var names,name,callbacks,eventClone,events=object.events;
if(events&&Common.keys(events).length>0){event||(event={}),names=eventNames.split(" ");for(var i=0;i<names.length;i++)if(name=names[i],callbacks=events[name],callbacks){eventClone=Common.clone(event,!1),
eventClone.name=name,eventClone.source=object;for(var j=0;j<callbacks.length;j++)callbacks[j].apply(object,[eventClone])}}}})()}),(function(module2,exports2,__webpack_require__){var Composite={};module2.
exports=Composite;var Events=__webpack_require__(5),Common=__webpack_require__(0),Bounds=__webpack_require__(1),Body=__webpack_require__(4);(function(){Composite.create=function(options){return Common.
extend({id:Common.nextId(),type:"composite",parent:null,isModified:!1,bodies:[],constraints:[],composites:[],label:"Composite",plugin:{},cache:{allBodies:null,allConstraints:null,allComposites:null}},
options)},Composite.setModified=function(composite,isModified,updateParents,updateChildren){if(composite.isModified=isModified,isModified&&composite.cache&&(composite.cache.allBodies=null,composite.cache.
allConstraints=null,composite.cache.allComposites=null),updateParents&&composite.parent&&Composite.setModified(composite.parent,isModified,updateParents,updateChildren),updateChildren)for(var i=0;i<composite.
composites.length;i++){var childComposite=composite.composites[i];Composite.setModified(childComposite,isModified,updateParents,updateChildren)}},Composite.add=function(composite,object){var objects=[].
concat(object);Events.trigger(composite,"beforeAdd",{object});for(var i=0;i<objects.length;i++){var obj=objects[i];switch(obj.type){case"body":if(obj.parent!==obj){Common.warn("Composite.add: skipped \
adding a compound body part (you must add its parent instead)");break}Composite.addBody(composite,obj);break;case"constraint":Composite.addConstraint(composite,obj);break;case"composite":Composite.addComposite(
composite,obj);break;case"mouseConstraint":Composite.addConstraint(composite,obj.constraint);break}}return Events.trigger(composite,"afterAdd",{object}),composite},Composite.remove=function(composite,object,deep){
var objects=[].concat(object);Events.trigger(composite,"beforeRemove",{object});for(var i=0;i<objects.length;i++){var obj=objects[i];switch(obj.type){case"body":Composite.removeBody(composite,obj,deep);
break;case"constraint":Composite.removeConstraint(composite,obj,deep);break;case"composite":Composite.removeComposite(composite,obj,deep);break;case"mouseConstraint":Composite.removeConstraint(composite,
obj.constraint);break}}return Events.trigger(composite,"afterRemove",{object}),composite},Composite.addComposite=function(compositeA,compositeB){return compositeA.composites.push(compositeB),compositeB.
parent=compositeA,Composite.setModified(compositeA,!0,!0,!1),compositeA},Composite.removeComposite=function(compositeA,compositeB,deep){var position=Common.indexOf(compositeA.composites,compositeB);if(position!==
-1){var bodies=Composite.allBodies(compositeB);Composite.removeCompositeAt(compositeA,position);for(var i=0;i<bodies.length;i++)bodies[i].sleepCounter=0}if(deep)for(var i=0;i<compositeA.composites.length;i++)
Composite.removeComposite(compositeA.composites[i],compositeB,!0);return compositeA},Composite.removeCompositeAt=function(composite,position){return composite.composites.splice(position,1),Composite.setModified(
composite,!0,!0,!1),composite},Composite.addBody=function(composite,body){return composite.bodies.push(body),Composite.setModified(composite,!0,!0,!1),composite},Composite.removeBody=function(composite,body,deep){
var position=Common.indexOf(composite.bodies,body);if(position!==-1&&(Composite.removeBodyAt(composite,position),body.sleepCounter=0),deep)for(var i=0;i<composite.composites.length;i++)Composite.removeBody(
composite.composites[i],body,!0);return composite},Composite.removeBodyAt=function(composite,position){return composite.bodies.splice(position,1),Composite.setModified(composite,!0,!0,!1),composite},Composite.
addConstraint=function(composite,constraint){return composite.constraints.push(constraint),Composite.setModified(composite,!0,!0,!1),composite},Composite.removeConstraint=function(composite,constraint,deep){
var position=Common.indexOf(composite.constraints,constraint);if(position!==-1&&Composite.removeConstraintAt(composite,position),deep)for(var i=0;i<composite.composites.length;i++)Composite.removeConstraint(
composite.composites[i],constraint,!0);return composite},Composite.removeConstraintAt=function(composite,position){return composite.constraints.splice(position,1),Composite.setModified(composite,!0,!0,
!1),composite},Composite.clear=function(composite,keepStatic,deep){if(deep)for(var i=0;i<composite.composites.length;i++)Composite.clear(composite.composites[i],keepStatic,!0);return keepStatic?composite.
bodies=composite.bodies.filter(function(body){return body.isStatic}):composite.bodies.length=0,composite.constraints.length=0,composite.composites.length=0,Composite.setModified(composite,!0,!0,!1),composite},
Composite.allBodies=function(composite){if(composite.cache&&composite.cache.allBodies)return composite.cache.allBodies;for(var bodies=[].concat(composite.bodies),i=0;i<composite.composites.length;i++)
bodies=bodies.concat(Composite.allBodies(composite.composites[i]));return composite.cache&&(composite.cache.allBodies=bodies),bodies},Composite.allConstraints=function(composite){if(composite.cache&&composite.
cache.allConstraints)return composite.cache.allConstraints;for(var constraints=[].concat(composite.constraints),i=0;i<composite.composites.length;i++)constraints=constraints.concat(Composite.allConstraints(
composite.composites[i]));return composite.cache&&(composite.cache.allConstraints=constraints),constraints},Composite.allComposites=function(composite){if(composite.cache&&composite.cache.allComposites)
return composite.cache.allComposites;for(var composites=[].concat(composite.composites),i=0;i<composite.composites.length;i++)composites=composites.concat(Composite.allComposites(composite.composites[i]));
return composite.cache&&(composite.cache.allComposites=composites),composites},Composite.get=function(composite,id,type){var objects,object;switch(type){case"body":objects=Composite.allBodies(composite);
break;case"constraint":objects=Composite.allConstraints(composite);break;case"composite":objects=Composite.allComposites(composite).concat(composite);break}return objects?(object=objects.filter(function(object2){
return object2.id.toString()===id.toString()}),object.length===0?null:object[0]):null},Composite.move=function(compositeA,objects,compositeB){return Composite.remove(compositeA,objects),Composite.add(
compositeB,objects),compositeA},Composite.rebase=function(composite){for(var objects=Composite.allBodies(composite).concat(Composite.allConstraints(composite)).concat(Composite.allComposites(composite)),
i=0;i<objects.length;i++)objects[i].id=Common.nextId();return composite},Composite.translate=function(composite,translation,recursive){for(var bodies=recursive?Composite.allBodies(composite):composite.
bodies,i=0;i<bodies.length;i++)Body.translate(bodies[i],translation);return composite},Composite.rotate=function(composite,rotation,point,recursive){for(var cos=Math.cos(rotation),sin=Math.sin(rotation),
bodies=recursive?Composite.allBodies(composite):composite.bodies,i=0;i<bodies.length;i++){var body=bodies[i],dx=body.position.x-point.x,dy=body.position.y-point.y;Body.setPosition(body,{x:point.x+(dx*
cos-dy*sin),y:point.y+(dx*sin+dy*cos)}),Body.rotate(body,rotation)}return composite},Composite.scale=function(composite,scaleX,scaleY,point,recursive){for(var bodies=recursive?Composite.allBodies(composite):
composite.bodies,i=0;i<bodies.length;i++){var body=bodies[i],dx=body.position.x-point.x,dy=body.position.y-point.y;Body.setPosition(body,{x:point.x+dx*scaleX,y:point.y+dy*scaleY}),Body.scale(body,scaleX,
scaleY)}return composite},Composite.bounds=function(composite){for(var bodies=Composite.allBodies(composite),vertices=[],i=0;i<bodies.length;i+=1){var body=bodies[i];vertices.push(body.bounds.min,body.
bounds.max)}return Bounds.create(vertices)}})()}),(function(module2,exports2,__webpack_require__){var Sleeping={};module2.exports=Sleeping;var Body=__webpack_require__(4),Events=__webpack_require__(5),
Common=__webpack_require__(0);(function(){Sleeping._motionWakeThreshold=.18,Sleeping._motionSleepThreshold=.08,Sleeping._minBias=.9,Sleeping.update=function(bodies,delta){for(var timeScale=delta/Common.
_baseDelta,motionSleepThreshold=Sleeping._motionSleepThreshold,i=0;i<bodies.length;i++){var body=bodies[i],speed=Body.getSpeed(body),angularSpeed=Body.getAngularSpeed(body),motion=speed*speed+angularSpeed*
angularSpeed;if(body.force.x!==0||body.force.y!==0){Sleeping.set(body,!1);continue}var minMotion=Math.min(body.motion,motion),maxMotion=Math.max(body.motion,motion);body.motion=Sleeping._minBias*minMotion+
(1-Sleeping._minBias)*maxMotion,body.sleepThreshold>0&&body.motion<motionSleepThreshold?(body.sleepCounter+=1,body.sleepCounter>=body.sleepThreshold/timeScale&&Sleeping.set(body,!0)):body.sleepCounter>
0&&(body.sleepCounter-=1)}},Sleeping.afterCollisions=function(pairs){for(var motionSleepThreshold=Sleeping._motionSleepThreshold,i=0;i<pairs.length;i++){var pair=pairs[i];if(pair.isActive){var collision=pair.
collision,bodyA=collision.bodyA.parent,bodyB=collision.bodyB.parent;if(!(bodyA.isSleeping&&bodyB.isSleeping||bodyA.isStatic||bodyB.isStatic)&&(bodyA.isSleeping||bodyB.isSleeping)){var sleepingBody=bodyA.
isSleeping&&!bodyA.isStatic?bodyA:bodyB,movingBody=sleepingBody===bodyA?bodyB:bodyA;!sleepingBody.isStatic&&movingBody.motion>motionSleepThreshold&&Sleeping.set(sleepingBody,!1)}}}},Sleeping.set=function(body,isSleeping){
var wasSleeping=body.isSleeping;isSleeping?(body.isSleeping=!0,body.sleepCounter=body.sleepThreshold,body.positionImpulse.x=0,body.positionImpulse.y=0,body.positionPrev.x=body.position.x,body.positionPrev.
y=body.position.y,body.anglePrev=body.angle,body.speed=0,body.angularSpeed=0,body.motion=0,wasSleeping||Events.trigger(body,"sleepStart")):(body.isSleeping=!1,body.sleepCounter=0,wasSleeping&&Events.trigger(
body,"sleepEnd"))}})()}),(function(module2,exports2,__webpack_require__){var Collision={};module2.exports=Collision;var Vertices=__webpack_require__(3),Pair=__webpack_require__(9);(function(){var _supports=[],
_overlapAB={overlap:0,axis:null},_overlapBA={overlap:0,axis:null};Collision.create=function(bodyA,bodyB){return{pair:null,collided:!1,bodyA,bodyB,parentA:bodyA.parent,parentB:bodyB.parent,depth:0,normal:{
x:0,y:0},tangent:{x:0,y:0},penetration:{x:0,y:0},supports:[null,null],supportCount:0}},Collision.collides=function(bodyA,bodyB,pairs){if(Collision._overlapAxes(_overlapAB,bodyA.vertices,bodyB.vertices,
bodyA.axes),_overlapAB.overlap<=0||(Collision._overlapAxes(_overlapBA,bodyB.vertices,bodyA.vertices,bodyB.axes),_overlapBA.overlap<=0))return null;var pair=pairs&&pairs.table[Pair.id(bodyA,bodyB)],collision;
pair?collision=pair.collision:(collision=Collision.create(bodyA,bodyB),collision.collided=!0,collision.bodyA=bodyA.id<bodyB.id?bodyA:bodyB,collision.bodyB=bodyA.id<bodyB.id?bodyB:bodyA,collision.parentA=
collision.bodyA.parent,collision.parentB=collision.bodyB.parent),bodyA=collision.bodyA,bodyB=collision.bodyB;var minOverlap;_overlapAB.overlap<_overlapBA.overlap?minOverlap=_overlapAB:minOverlap=_overlapBA;
var normal=collision.normal,tangent=collision.tangent,penetration=collision.penetration,supports=collision.supports,depth=minOverlap.overlap,minAxis=minOverlap.axis,normalX=minAxis.x,normalY=minAxis.y,
deltaX=bodyB.position.x-bodyA.position.x,deltaY=bodyB.position.y-bodyA.position.y;normalX*deltaX+normalY*deltaY>=0&&(normalX=-normalX,normalY=-normalY),normal.x=normalX,normal.y=normalY,tangent.x=-normalY,
tangent.y=normalX,penetration.x=normalX*depth,penetration.y=normalY*depth,collision.depth=depth;var supportsB=Collision._findSupports(bodyA,bodyB,normal,1),supportCount=0;if(Vertices.contains(bodyA.vertices,
supportsB[0])&&(supports[supportCount++]=supportsB[0]),Vertices.contains(bodyA.vertices,supportsB[1])&&(supports[supportCount++]=supportsB[1]),supportCount<2){var supportsA=Collision._findSupports(bodyB,
bodyA,normal,-1);Vertices.contains(bodyB.vertices,supportsA[0])&&(supports[supportCount++]=supportsA[0]),supportCount<2&&Vertices.contains(bodyB.vertices,supportsA[1])&&(supports[supportCount++]=supportsA[1])}
return supportCount===0&&(supports[supportCount++]=supportsB[0]),collision.supportCount=supportCount,collision},Collision._overlapAxes=function(result,verticesA,verticesB,axes){var verticesALength=verticesA.
length,verticesBLength=verticesB.length,verticesAX=verticesA[0].x,verticesAY=verticesA[0].y,verticesBX=verticesB[0].x,verticesBY=verticesB[0].y,axesLength=axes.length,overlapMin=Number.MAX_VALUE,overlapAxisNumber=0,
overlap,overlapAB,overlapBA,dot,i,j;for(i=0;i<axesLength;i++){var axis=axes[i],axisX=axis.x,axisY=axis.y,minA=verticesAX*axisX+verticesAY*axisY,minB=verticesBX*axisX+verticesBY*axisY,maxA=minA,maxB=minB;
for(j=1;j<verticesALength;j+=1)dot=verticesA[j].x*axisX+verticesA[j].y*axisY,dot>maxA?maxA=dot:dot<minA&&(minA=dot);for(j=1;j<verticesBLength;j+=1)dot=verticesB[j].x*axisX+verticesB[j].y*axisY,dot>maxB?
maxB=dot:dot<minB&&(minB=dot);if(overlapAB=maxA-minB,overlapBA=maxB-minA,overlap=overlapAB<overlapBA?overlapAB:overlapBA,overlap<overlapMin&&(overlapMin=overlap,overlapAxisNumber=i,overlap<=0))break}result.
axis=axes[overlapAxisNumber],result.overlap=overlapMin},Collision._findSupports=function(bodyA,bodyB,normal,direction){var vertices=bodyB.vertices,verticesLength=vertices.length,bodyAPositionX=bodyA.position.
x,bodyAPositionY=bodyA.position.y,normalX=normal.x*direction,normalY=normal.y*direction,vertexA=vertices[0],vertexB=vertexA,nearestDistance=normalX*(bodyAPositionX-vertexB.x)+normalY*(bodyAPositionY-vertexB.
y),vertexC,distance,j;for(j=1;j<verticesLength;j+=1)vertexB=vertices[j],distance=normalX*(bodyAPositionX-vertexB.x)+normalY*(bodyAPositionY-vertexB.y),distance<nearestDistance&&(nearestDistance=distance,
vertexA=vertexB);return vertexC=vertices[(verticesLength+vertexA.index-1)%verticesLength],nearestDistance=normalX*(bodyAPositionX-vertexC.x)+normalY*(bodyAPositionY-vertexC.y),vertexB=vertices[(vertexA.
index+1)%verticesLength],normalX*(bodyAPositionX-vertexB.x)+normalY*(bodyAPositionY-vertexB.y)<nearestDistance?(_supports[0]=vertexA,_supports[1]=vertexB,_supports):(_supports[0]=vertexA,_supports[1]=
vertexC,_supports)}})()}),(function(module2,exports2,__webpack_require__){var Pair={};module2.exports=Pair;var Contact=__webpack_require__(16);(function(){Pair.create=function(collision,timestamp){var bodyA=collision.
bodyA,bodyB=collision.bodyB,pair={id:Pair.id(bodyA,bodyB),bodyA,bodyB,collision,contacts:[Contact.create(),Contact.create()],contactCount:0,separation:0,isActive:!0,isSensor:bodyA.isSensor||bodyB.isSensor,
timeCreated:timestamp,timeUpdated:timestamp,inverseMass:0,friction:0,frictionStatic:0,restitution:0,slop:0};return Pair.update(pair,collision,timestamp),pair},Pair.update=function(pair,collision,timestamp){
var supports=collision.supports,supportCount=collision.supportCount,contacts=pair.contacts,parentA=collision.parentA,parentB=collision.parentB;pair.isActive=!0,pair.timeUpdated=timestamp,pair.collision=
collision,pair.separation=collision.depth,pair.inverseMass=parentA.inverseMass+parentB.inverseMass,pair.friction=parentA.friction<parentB.friction?parentA.friction:parentB.friction,pair.frictionStatic=
parentA.frictionStatic>parentB.frictionStatic?parentA.frictionStatic:parentB.frictionStatic,pair.restitution=parentA.restitution>parentB.restitution?parentA.restitution:parentB.restitution,pair.slop=parentA.
slop>parentB.slop?parentA.slop:parentB.slop,pair.contactCount=supportCount,collision.pair=pair;var supportA=supports[0],contactA=contacts[0],supportB=supports[1],contactB=contacts[1];(contactB.vertex===
supportA||contactA.vertex===supportB)&&(contacts[1]=contactA,contacts[0]=contactA=contactB,contactB=contacts[1]),contactA.vertex=supportA,contactB.vertex=supportB},Pair.setActive=function(pair,isActive,timestamp){
isActive?(pair.isActive=!0,pair.timeUpdated=timestamp):(pair.isActive=!1,pair.contactCount=0)},Pair.id=function(bodyA,bodyB){return bodyA.id<bodyB.id?bodyA.id.toString(36)+":"+bodyB.id.toString(36):bodyB.
id.toString(36)+":"+bodyA.id.toString(36)}})()}),(function(module2,exports2,__webpack_require__){var Constraint={};module2.exports=Constraint;var Vertices=__webpack_require__(3),Vector=__webpack_require__(
2),Sleeping=__webpack_require__(7),Bounds=__webpack_require__(1),Axes=__webpack_require__(11),Common=__webpack_require__(0);(function(){Constraint._warming=.4,Constraint._torqueDampen=1,Constraint._minLength=
1e-6,Constraint.create=function(options){var constraint=options;constraint.bodyA&&!constraint.pointA&&(constraint.pointA={x:0,y:0}),constraint.bodyB&&!constraint.pointB&&(constraint.pointB={x:0,y:0});
var initialPointA=constraint.bodyA?Vector.add(constraint.bodyA.position,constraint.pointA):constraint.pointA,initialPointB=constraint.bodyB?Vector.add(constraint.bodyB.position,constraint.pointB):constraint.
pointB,length=Vector.magnitude(Vector.sub(initialPointA,initialPointB));constraint.length=typeof constraint.length<"u"?constraint.length:length,constraint.id=constraint.id||Common.nextId(),constraint.
label=constraint.label||"Constraint",constraint.type="constraint",constraint.stiffness=constraint.stiffness||(constraint.length>0?1:.7),constraint.damping=constraint.damping||0,constraint.angularStiffness=
constraint.angularStiffness||0,constraint.angleA=constraint.bodyA?constraint.bodyA.angle:constraint.angleA,constraint.angleB=constraint.bodyB?constraint.bodyB.angle:constraint.angleB,constraint.plugin=
{};var render={visible:!0,lineWidth:2,strokeStyle:"#ffffff",type:"line",anchors:!0};return constraint.length===0&&constraint.stiffness>.1?(render.type="pin",render.anchors=!1):constraint.stiffness<.9&&
(render.type="spring"),constraint.render=Common.extend(render,constraint.render),constraint},Constraint.preSolveAll=function(bodies){for(var i=0;i<bodies.length;i+=1){var body=bodies[i],impulse=body.constraintImpulse;
body.isStatic||impulse.x===0&&impulse.y===0&&impulse.angle===0||(body.position.x+=impulse.x,body.position.y+=impulse.y,body.angle+=impulse.angle)}},Constraint.solveAll=function(constraints,delta){for(var timeScale=Common.
clamp(delta/Common._baseDelta,0,1),i=0;i<constraints.length;i+=1){var constraint=constraints[i],fixedA=!constraint.bodyA||constraint.bodyA&&constraint.bodyA.isStatic,fixedB=!constraint.bodyB||constraint.
bodyB&&constraint.bodyB.isStatic;(fixedA||fixedB)&&Constraint.solve(constraints[i],timeScale)}for(i=0;i<constraints.length;i+=1)constraint=constraints[i],fixedA=!constraint.bodyA||constraint.bodyA&&constraint.
bodyA.isStatic,fixedB=!constraint.bodyB||constraint.bodyB&&constraint.bodyB.isStatic,!fixedA&&!fixedB&&Constraint.solve(constraints[i],timeScale)},Constraint.solve=function(constraint,timeScale){var bodyA=constraint.
bodyA,bodyB=constraint.bodyB,pointA=constraint.pointA,pointB=constraint.pointB;if(!(!bodyA&&!bodyB)){bodyA&&!bodyA.isStatic&&(Vector.rotate(pointA,bodyA.angle-constraint.angleA,pointA),constraint.angleA=
bodyA.angle),bodyB&&!bodyB.isStatic&&(Vector.rotate(pointB,bodyB.angle-constraint.angleB,pointB),constraint.angleB=bodyB.angle);var pointAWorld=pointA,pointBWorld=pointB;if(bodyA&&(pointAWorld=Vector.
add(bodyA.position,pointA)),bodyB&&(pointBWorld=Vector.add(bodyB.position,pointB)),!(!pointAWorld||!pointBWorld)){var delta=Vector.sub(pointAWorld,pointBWorld),currentLength=Vector.magnitude(delta);currentLength<
Constraint._minLength&&(currentLength=Constraint._minLength);var difference=(currentLength-constraint.length)/currentLength,isRigid=constraint.stiffness>=1||constraint.length===0,stiffness=isRigid?constraint.
stiffness*timeScale:constraint.stiffness*timeScale*timeScale,damping=constraint.damping*timeScale,force=Vector.mult(delta,difference*stiffness),massTotal=(bodyA?bodyA.inverseMass:0)+(bodyB?bodyB.inverseMass:
0),inertiaTotal=(bodyA?bodyA.inverseInertia:0)+(bodyB?bodyB.inverseInertia:0),resistanceTotal=massTotal+inertiaTotal,torque,share,normal,normalVelocity,relativeVelocity;if(damping>0){var zero=Vector.create();
normal=Vector.div(delta,currentLength),relativeVelocity=Vector.sub(bodyB&&Vector.sub(bodyB.position,bodyB.positionPrev)||zero,bodyA&&Vector.sub(bodyA.position,bodyA.positionPrev)||zero),normalVelocity=
Vector.dot(normal,relativeVelocity)}bodyA&&!bodyA.isStatic&&(share=bodyA.inverseMass/massTotal,bodyA.constraintImpulse.x-=force.x*share,bodyA.constraintImpulse.y-=force.y*share,bodyA.position.x-=force.
x*share,bodyA.position.y-=force.y*share,damping>0&&(bodyA.positionPrev.x-=damping*normal.x*normalVelocity*share,bodyA.positionPrev.y-=damping*normal.y*normalVelocity*share),torque=Vector.cross(pointA,
force)/resistanceTotal*Constraint._torqueDampen*bodyA.inverseInertia*(1-constraint.angularStiffness),bodyA.constraintImpulse.angle-=torque,bodyA.angle-=torque),bodyB&&!bodyB.isStatic&&(share=bodyB.inverseMass/
massTotal,bodyB.constraintImpulse.x+=force.x*share,bodyB.constraintImpulse.y+=force.y*share,bodyB.position.x+=force.x*share,bodyB.position.y+=force.y*share,damping>0&&(bodyB.positionPrev.x+=damping*normal.
x*normalVelocity*share,bodyB.positionPrev.y+=damping*normal.y*normalVelocity*share),torque=Vector.cross(pointB,force)/resistanceTotal*Constraint._torqueDampen*bodyB.inverseInertia*(1-constraint.angularStiffness),
bodyB.constraintImpulse.angle+=torque,bodyB.angle+=torque)}}},Constraint.postSolveAll=function(bodies){for(var i=0;i<bodies.length;i++){var body=bodies[i],impulse=body.constraintImpulse;if(!(body.isStatic||
impulse.x===0&&impulse.y===0&&impulse.angle===0)){Sleeping.set(body,!1);for(var j=0;j<body.parts.length;j++){var part=body.parts[j];Vertices.translate(part.vertices,impulse),j>0&&(part.position.x+=impulse.
x,part.position.y+=impulse.y),impulse.angle!==0&&(Vertices.rotate(part.vertices,impulse.angle,body.position),Axes.rotate(part.axes,impulse.angle),j>0&&Vector.rotateAbout(part.position,impulse.angle,body.
position,part.position)),Bounds.update(part.bounds,part.vertices,body.velocity)}impulse.angle*=Constraint._warming,impulse.x*=Constraint._warming,impulse.y*=Constraint._warming}}},Constraint.pointAWorld=
function(constraint){return{x:(constraint.bodyA?constraint.bodyA.position.x:0)+(constraint.pointA?constraint.pointA.x:0),y:(constraint.bodyA?constraint.bodyA.position.y:0)+(constraint.pointA?constraint.
pointA.y:0)}},Constraint.pointBWorld=function(constraint){return{x:(constraint.bodyB?constraint.bodyB.position.x:0)+(constraint.pointB?constraint.pointB.x:0),y:(constraint.bodyB?constraint.bodyB.position.
y:0)+(constraint.pointB?constraint.pointB.y:0)}},Constraint.currentLength=function(constraint){var pointAX=(constraint.bodyA?constraint.bodyA.position.x:0)+(constraint.pointA?constraint.pointA.x:0),pointAY=(constraint.
bodyA?constraint.bodyA.position.y:0)+(constraint.pointA?constraint.pointA.y:0),pointBX=(constraint.bodyB?constraint.bodyB.position.x:0)+(constraint.pointB?constraint.pointB.x:0),pointBY=(constraint.bodyB?
constraint.bodyB.position.y:0)+(constraint.pointB?constraint.pointB.y:0),deltaX=pointAX-pointBX,deltaY=pointAY-pointBY;return Math.sqrt(deltaX*deltaX+deltaY*deltaY)}})()}),(function(module2,exports2,__webpack_require__){
var Axes={};module2.exports=Axes;var Vector=__webpack_require__(2),Common=__webpack_require__(0);(function(){Axes.fromVertices=function(vertices){for(var axes={},i=0;i<vertices.length;i++){var j=(i+1)%
vertices.length,normal=Vector.normalise({x:vertices[j].y-vertices[i].y,y:vertices[i].x-vertices[j].x}),gradient=normal.y===0?1/0:normal.x/normal.y;gradient=gradient.toFixed(3).toString(),axes[gradient]=
normal}return Common.values(axes)},Axes.rotate=function(axes,angle){if(angle!==0)for(var cos=Math.cos(angle),sin=Math.sin(angle),i=0;i<axes.length;i++){var axis=axes[i],xx;xx=axis.x*cos-axis.y*sin,axis.
y=axis.x*sin+axis.y*cos,axis.x=xx}}})()}),(function(module2,exports2,__webpack_require__){var Bodies={};module2.exports=Bodies;var Vertices=__webpack_require__(3),Common=__webpack_require__(0),Body=__webpack_require__(
4),Bounds=__webpack_require__(1),Vector=__webpack_require__(2);(function(){Bodies.rectangle=function(x,y,width,height,options){options=options||{};var rectangle={label:"Rectangle Body",position:{x,y},
vertices:Vertices.fromPath("L 0 0 L "+width+" 0 L "+width+" "+height+" L 0 "+height)};if(options.chamfer){var chamfer=options.chamfer;rectangle.vertices=Vertices.chamfer(rectangle.vertices,chamfer.radius,
chamfer.quality,chamfer.qualityMin,chamfer.qualityMax),delete options.chamfer}return Body.create(Common.extend({},rectangle,options))},Bodies.trapezoid=function(x,y,width,height,slope,options){options=
options||{},slope>=1&&Common.warn("Bodies.trapezoid: slope parameter must be < 1."),slope*=.5;var roof=(1-slope*2)*width,x1=width*slope,x2=x1+roof,x3=x2+x1,verticesPath;slope<.5?verticesPath="L 0 0 L "+
x1+" "+-height+" L "+x2+" "+-height+" L "+x3+" 0":verticesPath="L 0 0 L "+x2+" "+-height+" L "+x3+" 0";var trapezoid={label:"Trapezoid Body",position:{x,y},vertices:Vertices.fromPath(verticesPath)};if(options.
chamfer){var chamfer=options.chamfer;trapezoid.vertices=Vertices.chamfer(trapezoid.vertices,chamfer.radius,chamfer.quality,chamfer.qualityMin,chamfer.qualityMax),delete options.chamfer}return Body.create(
Common.extend({},trapezoid,options))},Bodies.circle=function(x,y,radius,options,maxSides){options=options||{};var circle={label:"Circle Body",circleRadius:radius};maxSides=maxSides||25;var sides=Math.
ceil(Math.max(10,Math.min(maxSides,radius)));return sides%2===1&&(sides+=1),Bodies.polygon(x,y,sides,radius,Common.extend({},circle,options))},Bodies.polygon=function(x,y,sides,radius,options){if(options=
options||{},sides<3)return Bodies.circle(x,y,radius,options);for(var theta=2*Math.PI/sides,path="",offset=theta*.5,i=0;i<sides;i+=1){var angle=offset+i*theta,xx=Math.cos(angle)*radius,yy=Math.sin(angle)*
radius;path+="L "+xx.toFixed(3)+" "+yy.toFixed(3)+" "}var polygon={label:"Polygon Body",position:{x,y},vertices:Vertices.fromPath(path)};if(options.chamfer){var chamfer=options.chamfer;polygon.vertices=
Vertices.chamfer(polygon.vertices,chamfer.radius,chamfer.quality,chamfer.qualityMin,chamfer.qualityMax),delete options.chamfer}return Body.create(Common.extend({},polygon,options))},Bodies.fromVertices=
function(x,y,vertexSets,options,flagInternal,removeCollinear,minimumArea,removeDuplicatePoints){var decomp=Common.getDecomp(),canDecomp,body,parts,isConvex,isConcave,vertices,i,j,k,v,z;for(canDecomp=!!(decomp&&
decomp.quickDecomp),options=options||{},parts=[],flagInternal=typeof flagInternal<"u"?flagInternal:!1,removeCollinear=typeof removeCollinear<"u"?removeCollinear:.01,minimumArea=typeof minimumArea<"u"?
minimumArea:10,removeDuplicatePoints=typeof removeDuplicatePoints<"u"?removeDuplicatePoints:.01,Common.isArray(vertexSets[0])||(vertexSets=[vertexSets]),v=0;v<vertexSets.length;v+=1)if(vertices=vertexSets[v],
isConvex=Vertices.isConvex(vertices),isConcave=!isConvex,isConcave&&!canDecomp&&Common.warnOnce("Bodies.fromVertices: Install the 'poly-decomp' library and use Common.setDecomp or provide 'decomp' as \
a global to decompose concave vertices."),isConvex||!canDecomp)isConvex?vertices=Vertices.clockwiseSort(vertices):vertices=Vertices.hull(vertices),parts.push({position:{x,y},vertices});else{var concave=vertices.
map(function(vertex){return[vertex.x,vertex.y]});decomp.makeCCW(concave),removeCollinear!==!1&&decomp.removeCollinearPoints(concave,removeCollinear),removeDuplicatePoints!==!1&&decomp.removeDuplicatePoints&&
decomp.removeDuplicatePoints(concave,removeDuplicatePoints);var decomposed=decomp.quickDecomp(concave);for(i=0;i<decomposed.length;i++){var chunk=decomposed[i],chunkVertices=chunk.map(function(vertices2){
return{x:vertices2[0],y:vertices2[1]}});minimumArea>0&&Vertices.area(chunkVertices)<minimumArea||parts.push({position:Vertices.centre(chunkVertices),vertices:chunkVertices})}}for(i=0;i<parts.length;i++)
parts[i]=Body.create(Common.extend(parts[i],options));if(flagInternal){var coincident_max_dist=5;for(i=0;i<parts.length;i++){var partA=parts[i];for(j=i+1;j<parts.length;j++){var partB=parts[j];if(Bounds.
overlaps(partA.bounds,partB.bounds)){var pav=partA.vertices,pbv=partB.vertices;for(k=0;k<partA.vertices.length;k++)for(z=0;z<partB.vertices.length;z++){var da=Vector.magnitudeSquared(Vector.sub(pav[(k+
1)%pav.length],pbv[z])),db=Vector.magnitudeSquared(Vector.sub(pav[k],pbv[(z+1)%pbv.length]));da<coincident_max_dist&&db<coincident_max_dist&&(pav[k].isInternal=!0,pbv[z].isInternal=!0)}}}}}return parts.
length>1?(body=Body.create(Common.extend({parts:parts.slice(0)},options)),Body.setPosition(body,{x,y}),body):parts[0]}})()}),(function(module2,exports2,__webpack_require__){var Detector={};module2.exports=
Detector;var Common=__webpack_require__(0),Collision=__webpack_require__(8);(function(){Detector.create=function(options){var defaults={bodies:[],collisions:[],pairs:null};return Common.extend(defaults,
options)},Detector.setBodies=function(detector,bodies){detector.bodies=bodies.slice(0)},Detector.clear=function(detector){detector.bodies=[],detector.collisions=[]},Detector.collisions=function(detector){
var pairs=detector.pairs,bodies=detector.bodies,bodiesLength=bodies.length,canCollide=Detector.canCollide,collides=Collision.collides,collisions=detector.collisions,collisionIndex=0,i,j;for(bodies.sort(
Detector._compareBoundsX),i=0;i<bodiesLength;i++){var bodyA=bodies[i],boundsA=bodyA.bounds,boundXMax=bodyA.bounds.max.x,boundYMax=bodyA.bounds.max.y,boundYMin=bodyA.bounds.min.y,bodyAStatic=bodyA.isStatic||
bodyA.isSleeping,partsALength=bodyA.parts.length,partsASingle=partsALength===1;for(j=i+1;j<bodiesLength;j++){var bodyB=bodies[j],boundsB=bodyB.bounds;if(boundsB.min.x>boundXMax)break;if(!(boundYMax<boundsB.
min.y||boundYMin>boundsB.max.y)&&!(bodyAStatic&&(bodyB.isStatic||bodyB.isSleeping))&&canCollide(bodyA.collisionFilter,bodyB.collisionFilter)){var partsBLength=bodyB.parts.length;if(partsASingle&&partsBLength===
1){var collision=collides(bodyA,bodyB,pairs);collision&&(collisions[collisionIndex++]=collision)}else for(var partsAStart=partsALength>1?1:0,partsBStart=partsBLength>1?1:0,k=partsAStart;k<partsALength;k++)
for(var partA=bodyA.parts[k],boundsA=partA.bounds,z=partsBStart;z<partsBLength;z++){var partB=bodyB.parts[z],boundsB=partB.bounds;if(!(boundsA.min.x>boundsB.max.x||boundsA.max.x<boundsB.min.x||boundsA.
max.y<boundsB.min.y||boundsA.min.y>boundsB.max.y)){var collision=collides(partA,partB,pairs);collision&&(collisions[collisionIndex++]=collision)}}}}}return collisions.length!==collisionIndex&&(collisions.
length=collisionIndex),collisions},Detector.canCollide=function(filterA,filterB){return filterA.group===filterB.group&&filterA.group!==0?filterA.group>0:(filterA.mask&filterB.category)!==0&&(filterB.mask&
filterA.category)!==0},Detector._compareBoundsX=function(bodyA,bodyB){return bodyA.bounds.min.x-bodyB.bounds.min.x}})()}),(function(module2,exports2,__webpack_require__){var Mouse={};module2.exports=Mouse;
var Common=__webpack_require__(0);(function(){Mouse.create=function(element){var mouse={};return element||Common.log("Mouse.create: element was undefined, defaulting to document.body","warn"),mouse.element=
element||document.body,mouse.absolute={x:0,y:0},mouse.position={x:0,y:0},mouse.mousedownPosition={x:0,y:0},mouse.mouseupPosition={x:0,y:0},mouse.offset={x:0,y:0},mouse.scale={x:1,y:1},mouse.wheelDelta=
0,mouse.button=-1,mouse.pixelRatio=parseInt(mouse.element.getAttribute("data-pixel-ratio"),10)||1,mouse.sourceEvents={mousemove:null,mousedown:null,mouseup:null,mousewheel:null},mouse.mousemove=function(event){
var position=Mouse._getRelativeMousePosition(event,mouse.element,mouse.pixelRatio),touches=event.changedTouches;touches&&(mouse.button=0,event.preventDefault()),mouse.absolute.x=position.x,mouse.absolute.
y=position.y,mouse.position.x=mouse.absolute.x*mouse.scale.x+mouse.offset.x,mouse.position.y=mouse.absolute.y*mouse.scale.y+mouse.offset.y,mouse.sourceEvents.mousemove=event},mouse.mousedown=function(event){
var position=Mouse._getRelativeMousePosition(event,mouse.element,mouse.pixelRatio),touches=event.changedTouches;touches?(mouse.button=0,event.preventDefault()):mouse.button=event.button,mouse.absolute.
x=position.x,mouse.absolute.y=position.y,mouse.position.x=mouse.absolute.x*mouse.scale.x+mouse.offset.x,mouse.position.y=mouse.absolute.y*mouse.scale.y+mouse.offset.y,mouse.mousedownPosition.x=mouse.position.
x,mouse.mousedownPosition.y=mouse.position.y,mouse.sourceEvents.mousedown=event},mouse.mouseup=function(event){var position=Mouse._getRelativeMousePosition(event,mouse.element,mouse.pixelRatio),touches=event.
changedTouches;touches&&event.preventDefault(),mouse.button=-1,mouse.absolute.x=position.x,mouse.absolute.y=position.y,mouse.position.x=mouse.absolute.x*mouse.scale.x+mouse.offset.x,mouse.position.y=mouse.
absolute.y*mouse.scale.y+mouse.offset.y,mouse.mouseupPosition.x=mouse.position.x,mouse.mouseupPosition.y=mouse.position.y,mouse.sourceEvents.mouseup=event},mouse.mousewheel=function(event){mouse.wheelDelta=
Math.max(-1,Math.min(1,event.wheelDelta||-event.detail)),event.preventDefault(),mouse.sourceEvents.mousewheel=event},Mouse.setElement(mouse,mouse.element),mouse},Mouse.setElement=function(mouse,element){
mouse.element=element,element.addEventListener("mousemove",mouse.mousemove,{passive:!0}),element.addEventListener("mousedown",mouse.mousedown,{passive:!0}),element.addEventListener("mouseup",mouse.mouseup,
{passive:!0}),element.addEventListener("wheel",mouse.mousewheel,{passive:!1}),element.addEventListener("touchmove",mouse.mousemove,{passive:!1}),element.addEventListener("touchstart",mouse.mousedown,{
passive:!1}),element.addEventListener("touchend",mouse.mouseup,{passive:!1})},Mouse.clearSourceEvents=function(mouse){mouse.sourceEvents.mousemove=null,mouse.sourceEvents.mousedown=null,mouse.sourceEvents.
mouseup=null,mouse.sourceEvents.mousewheel=null,mouse.wheelDelta=0},Mouse.setOffset=function(mouse,offset){mouse.offset.x=offset.x,mouse.offset.y=offset.y,mouse.position.x=mouse.absolute.x*mouse.scale.
x+mouse.offset.x,mouse.position.y=mouse.absolute.y*mouse.scale.y+mouse.offset.y},Mouse.setScale=function(mouse,scale){mouse.scale.x=scale.x,mouse.scale.y=scale.y,mouse.position.x=mouse.absolute.x*mouse.
scale.x+mouse.offset.x,mouse.position.y=mouse.absolute.y*mouse.scale.y+mouse.offset.y},Mouse._getRelativeMousePosition=function(event,element,pixelRatio){var elementBounds=element.getBoundingClientRect(),
rootNode=document.documentElement||document.body.parentNode||document.body,scrollX=window.pageXOffset!==void 0?window.pageXOffset:rootNode.scrollLeft,scrollY=window.pageYOffset!==void 0?window.pageYOffset:
rootNode.scrollTop,touches=event.changedTouches,x,y;return touches?(x=touches[0].pageX-elementBounds.left-scrollX,y=touches[0].pageY-elementBounds.top-scrollY):(x=event.pageX-elementBounds.left-scrollX,
y=event.pageY-elementBounds.top-scrollY),{x:x/(element.clientWidth/(element.width||element.clientWidth)*pixelRatio),y:y/(element.clientHeight/(element.height||element.clientHeight)*pixelRatio)}}})()}),
(function(module2,exports2,__webpack_require__){var Plugin={};module2.exports=Plugin;var Common=__webpack_require__(0);(function(){Plugin._registry={},Plugin.register=function(plugin){if(Plugin.isPlugin(
plugin)||Common.warn("Plugin.register:",Plugin.toString(plugin),"does not implement all required fields."),plugin.name in Plugin._registry){var registered=Plugin._registry[plugin.name],pluginVersion=Plugin.
versionParse(plugin.version).number,registeredVersion=Plugin.versionParse(registered.version).number;pluginVersion>registeredVersion?(Common.warn("Plugin.register:",Plugin.toString(registered),"was up\
graded to",Plugin.toString(plugin)),Plugin._registry[plugin.name]=plugin):pluginVersion<registeredVersion?Common.warn("Plugin.register:",Plugin.toString(registered),"can not be downgraded to",Plugin.toString(
plugin)):plugin!==registered&&Common.warn("Plugin.register:",Plugin.toString(plugin),"is already registered to different plugin object")}else Plugin._registry[plugin.name]=plugin;return plugin},Plugin.
resolve=function(dependency){return Plugin._registry[Plugin.dependencyParse(dependency).name]},Plugin.toString=function(plugin){return typeof plugin=="string"?plugin:(plugin.name||"anonymous")+"@"+(plugin.
version||plugin.range||"0.0.0")},Plugin.isPlugin=function(obj){return obj&&obj.name&&obj.version&&obj.install},Plugin.isUsed=function(module3,name){return module3.used.indexOf(name)>-1},Plugin.isFor=function(plugin,module3){
var parsed=plugin.for&&Plugin.dependencyParse(plugin.for);return!plugin.for||module3.name===parsed.name&&Plugin.versionSatisfies(module3.version,parsed.range)},Plugin.use=function(module3,plugins){if(module3.
uses=(module3.uses||[]).concat(plugins||[]),module3.uses.length===0){Common.warn("Plugin.use:",Plugin.toString(module3),"does not specify any dependencies to install.");return}for(var dependencies=Plugin.
dependencies(module3),sortedDependencies=Common.topologicalSort(dependencies),status=[],i=0;i<sortedDependencies.length;i+=1)if(sortedDependencies[i]!==module3.name){var plugin=Plugin.resolve(sortedDependencies[i]);
if(!plugin){status.push("\u274C "+sortedDependencies[i]);continue}Plugin.isUsed(module3,plugin.name)||(Plugin.isFor(plugin,module3)||(Common.warn("Plugin.use:",Plugin.toString(plugin),"is for",plugin.
for,"but installed on",Plugin.toString(module3)+"."),plugin._warned=!0),plugin.install?plugin.install(module3):(Common.warn("Plugin.use:",Plugin.toString(plugin),"does not specify an install function."),
plugin._warned=!0),plugin._warned?(status.push("\u{1F536} "+Plugin.toString(plugin)),delete plugin._warned):status.push("\u2705 "+Plugin.toString(plugin)),module3.used.push(plugin.name))}status.length>
0&&Common.info(status.join("  "))},Plugin.dependencies=function(module3,tracked){var parsedBase=Plugin.dependencyParse(module3),name=parsedBase.name;if(tracked=tracked||{},!(name in tracked)){module3=
Plugin.resolve(module3)||module3,tracked[name]=Common.map(module3.uses||[],function(dependency){Plugin.isPlugin(dependency)&&Plugin.register(dependency);var parsed=Plugin.dependencyParse(dependency),resolved=Plugin.
resolve(dependency);return resolved&&!Plugin.versionSatisfies(resolved.version,parsed.range)?(Common.warn("Plugin.dependencies:",Plugin.toString(resolved),"does not satisfy",Plugin.toString(parsed),"u\
sed by",Plugin.toString(parsedBase)+"."),resolved._warned=!0,module3._warned=!0):resolved||(Common.warn("Plugin.dependencies:",Plugin.toString(dependency),"used by",Plugin.toString(parsedBase),"could \
not be resolved."),module3._warned=!0),parsed.name});for(var i=0;i<tracked[name].length;i+=1)Plugin.dependencies(tracked[name][i],tracked);return tracked}},Plugin.dependencyParse=function(dependency){
if(Common.isString(dependency)){var pattern=/^[\w-]+(@(\*|[\^~]?\d+\.\d+\.\d+(-[0-9A-Za-z-+]+)?))?$/;return pattern.test(dependency)||Common.warn("Plugin.dependencyParse:",dependency,"is not a valid d\
ependency string."),{name:dependency.split("@")[0],range:dependency.split("@")[1]||"*"}}return{name:dependency.name,range:dependency.range||dependency.version}},Plugin.versionParse=function(range){var pattern=/^(\*)|(\^|~|>=|>)?\s*((\d+)\.(\d+)\.(\d+))(-[0-9A-Za-z-+]+)?$/;
pattern.test(range)||Common.warn("Plugin.versionParse:",range,"is not a valid version or range.");var parts=pattern.exec(range),major=Number(parts[4]),minor=Number(parts[5]),patch=Number(parts[6]);return{
isRange:!!(parts[1]||parts[2]),version:parts[3],range,operator:parts[1]||parts[2]||"",major,minor,patch,parts:[major,minor,patch],prerelease:parts[7],number:major*1e8+minor*1e4+patch}},Plugin.versionSatisfies=
function(version,range){range=range||"*";var r=Plugin.versionParse(range),v=Plugin.versionParse(version);if(r.isRange){if(r.operator==="*"||version==="*")return!0;if(r.operator===">")return v.number>r.
number;if(r.operator===">=")return v.number>=r.number;if(r.operator==="~")return v.major===r.major&&v.minor===r.minor&&v.patch>=r.patch;if(r.operator==="^")return r.major>0?v.major===r.major&&v.number>=
r.number:r.minor>0?v.minor===r.minor&&v.patch>=r.patch:v.patch===r.patch}return version===range||version==="*"}})()}),(function(module2,exports2){var Contact={};module2.exports=Contact,(function(){Contact.
create=function(vertex){return{vertex,normalImpulse:0,tangentImpulse:0}}})()}),(function(module2,exports2,__webpack_require__){var Engine={};module2.exports=Engine;var Sleeping=__webpack_require__(7),
Resolver=__webpack_require__(18),Detector=__webpack_require__(13),Pairs=__webpack_require__(19),Events=__webpack_require__(5),Composite=__webpack_require__(6),Constraint=__webpack_require__(10),Common=__webpack_require__(
0),Body=__webpack_require__(4);(function(){Engine._deltaMax=1e3/60,Engine.create=function(options){options=options||{};var defaults={positionIterations:6,velocityIterations:4,constraintIterations:2,enableSleeping:!1,
events:[],plugin:{},gravity:{x:0,y:1,scale:.001},timing:{timestamp:0,timeScale:1,lastDelta:0,lastElapsed:0,lastUpdatesPerFrame:0}},engine=Common.extend(defaults,options);return engine.world=options.world||
Composite.create({label:"World"}),engine.pairs=options.pairs||Pairs.create(),engine.detector=options.detector||Detector.create(),engine.detector.pairs=engine.pairs,engine.grid={buckets:[]},engine.world.
gravity=engine.gravity,engine.broadphase=engine.grid,engine.metrics={},engine},Engine.update=function(engine,delta){var startTime=Common.now(),world=engine.world,detector=engine.detector,pairs=engine.
pairs,timing=engine.timing,timestamp=timing.timestamp,i;delta>Engine._deltaMax&&Common.warnOnce("Matter.Engine.update: delta argument is recommended to be less than or equal to",Engine._deltaMax.toFixed(
3),"ms."),delta=typeof delta<"u"?delta:Common._baseDelta,delta*=timing.timeScale,timing.timestamp+=delta,timing.lastDelta=delta;var event={timestamp:timing.timestamp,delta};Events.trigger(engine,"befo\
reUpdate",event);var allBodies=Composite.allBodies(world),allConstraints=Composite.allConstraints(world);for(world.isModified&&(Detector.setBodies(detector,allBodies),Composite.setModified(world,!1,!1,
!0)),engine.enableSleeping&&Sleeping.update(allBodies,delta),Engine._bodiesApplyGravity(allBodies,engine.gravity),delta>0&&Engine._bodiesUpdate(allBodies,delta),Events.trigger(engine,"beforeSolve",event),
Constraint.preSolveAll(allBodies),i=0;i<engine.constraintIterations;i++)Constraint.solveAll(allConstraints,delta);Constraint.postSolveAll(allBodies);var collisions=Detector.collisions(detector);Pairs.
update(pairs,collisions,timestamp),engine.enableSleeping&&Sleeping.afterCollisions(pairs.list),pairs.collisionStart.length>0&&Events.trigger(engine,"collisionStart",{pairs:pairs.collisionStart,timestamp:timing.
timestamp,delta});var positionDamping=Common.clamp(20/engine.positionIterations,0,1);for(Resolver.preSolvePosition(pairs.list),i=0;i<engine.positionIterations;i++)Resolver.solvePosition(pairs.list,delta,
positionDamping);for(Resolver.postSolvePosition(allBodies),Constraint.preSolveAll(allBodies),i=0;i<engine.constraintIterations;i++)Constraint.solveAll(allConstraints,delta);for(Constraint.postSolveAll(
allBodies),Resolver.preSolveVelocity(pairs.list),i=0;i<engine.velocityIterations;i++)Resolver.solveVelocity(pairs.list,delta);return Engine._bodiesUpdateVelocities(allBodies),pairs.collisionActive.length>
0&&Events.trigger(engine,"collisionActive",{pairs:pairs.collisionActive,timestamp:timing.timestamp,delta}),pairs.collisionEnd.length>0&&Events.trigger(engine,"collisionEnd",{pairs:pairs.collisionEnd,timestamp:timing.
timestamp,delta}),Engine._bodiesClearForces(allBodies),Events.trigger(engine,"afterUpdate",event),engine.timing.lastElapsed=Common.now()-startTime,engine},Engine.merge=function(engineA,engineB){if(Common.
extend(engineA,engineB),engineB.world){engineA.world=engineB.world,Engine.clear(engineA);for(var bodies=Composite.allBodies(engineA.world),i=0;i<bodies.length;i++){var body=bodies[i];Sleeping.set(body,
!1),body.id=Common.nextId()}}},Engine.clear=function(engine){Pairs.clear(engine.pairs),Detector.clear(engine.detector)},Engine._bodiesClearForces=function(bodies){for(var bodiesLength=bodies.length,i=0;i<
bodiesLength;i++){var body=bodies[i];body.force.x=0,body.force.y=0,body.torque=0}},Engine._bodiesApplyGravity=function(bodies,gravity){var gravityScale=typeof gravity.scale<"u"?gravity.scale:.001,bodiesLength=bodies.
length;if(!(gravity.x===0&&gravity.y===0||gravityScale===0))for(var i=0;i<bodiesLength;i++){var body=bodies[i];body.isStatic||body.isSleeping||(body.force.y+=body.mass*gravity.y*gravityScale,body.force.
x+=body.mass*gravity.x*gravityScale)}},Engine._bodiesUpdate=function(bodies,delta){for(var bodiesLength=bodies.length,i=0;i<bodiesLength;i++){var body=bodies[i];body.isStatic||body.isSleeping||Body.update(
body,delta)}},Engine._bodiesUpdateVelocities=function(bodies){for(var bodiesLength=bodies.length,i=0;i<bodiesLength;i++)Body.updateVelocities(bodies[i])}})()}),(function(module2,exports2,__webpack_require__){
var Resolver={};module2.exports=Resolver;var Vertices=__webpack_require__(3),Common=__webpack_require__(0),Bounds=__webpack_require__(1);(function(){Resolver._restingThresh=2,Resolver._restingThreshTangent=
Math.sqrt(6),Resolver._positionDampen=.9,Resolver._positionWarming=.8,Resolver._frictionNormalMultiplier=5,Resolver._frictionMaxStatic=Number.MAX_VALUE,Resolver.preSolvePosition=function(pairs){var i,
pair,contactCount,pairsLength=pairs.length;for(i=0;i<pairsLength;i++)pair=pairs[i],pair.isActive&&(contactCount=pair.contactCount,pair.collision.parentA.totalContacts+=contactCount,pair.collision.parentB.
totalContacts+=contactCount)},Resolver.solvePosition=function(pairs,delta,damping){var i,pair,collision,bodyA,bodyB,normal,contactShare,positionImpulse,positionDampen=Resolver._positionDampen*(damping||
1),slopDampen=Common.clamp(delta/Common._baseDelta,0,1),pairsLength=pairs.length;for(i=0;i<pairsLength;i++)pair=pairs[i],!(!pair.isActive||pair.isSensor)&&(collision=pair.collision,bodyA=collision.parentA,
bodyB=collision.parentB,normal=collision.normal,pair.separation=collision.depth+normal.x*(bodyB.positionImpulse.x-bodyA.positionImpulse.x)+normal.y*(bodyB.positionImpulse.y-bodyA.positionImpulse.y));for(i=
0;i<pairsLength;i++)pair=pairs[i],!(!pair.isActive||pair.isSensor)&&(collision=pair.collision,bodyA=collision.parentA,bodyB=collision.parentB,normal=collision.normal,positionImpulse=pair.separation-pair.
slop*slopDampen,(bodyA.isStatic||bodyB.isStatic)&&(positionImpulse*=2),bodyA.isStatic||bodyA.isSleeping||(contactShare=positionDampen/bodyA.totalContacts,bodyA.positionImpulse.x+=normal.x*positionImpulse*
contactShare,bodyA.positionImpulse.y+=normal.y*positionImpulse*contactShare),bodyB.isStatic||bodyB.isSleeping||(contactShare=positionDampen/bodyB.totalContacts,bodyB.positionImpulse.x-=normal.x*positionImpulse*
contactShare,bodyB.positionImpulse.y-=normal.y*positionImpulse*contactShare))},Resolver.postSolvePosition=function(bodies){for(var positionWarming=Resolver._positionWarming,bodiesLength=bodies.length,
verticesTranslate=Vertices.translate,boundsUpdate=Bounds.update,i=0;i<bodiesLength;i++){var body=bodies[i],positionImpulse=body.positionImpulse,positionImpulseX=positionImpulse.x,positionImpulseY=positionImpulse.
y,velocity=body.velocity;if(body.totalContacts=0,positionImpulseX!==0||positionImpulseY!==0){for(var j=0;j<body.parts.length;j++){var part=body.parts[j];verticesTranslate(part.vertices,positionImpulse),
boundsUpdate(part.bounds,part.vertices,velocity),part.position.x+=positionImpulseX,part.position.y+=positionImpulseY}body.positionPrev.x+=positionImpulseX,body.positionPrev.y+=positionImpulseY,positionImpulseX*
velocity.x+positionImpulseY*velocity.y<0?(positionImpulse.x=0,positionImpulse.y=0):(positionImpulse.x*=positionWarming,positionImpulse.y*=positionWarming)}}},Resolver.preSolveVelocity=function(pairs){
var pairsLength=pairs.length,i,j;for(i=0;i<pairsLength;i++){var pair=pairs[i];if(!(!pair.isActive||pair.isSensor)){var contacts=pair.contacts,contactCount=pair.contactCount,collision=pair.collision,bodyA=collision.
parentA,bodyB=collision.parentB,normal=collision.normal,tangent=collision.tangent;for(j=0;j<contactCount;j++){var contact=contacts[j],contactVertex=contact.vertex,normalImpulse=contact.normalImpulse,tangentImpulse=contact.
tangentImpulse;if(normalImpulse!==0||tangentImpulse!==0){var impulseX=normal.x*normalImpulse+tangent.x*tangentImpulse,impulseY=normal.y*normalImpulse+tangent.y*tangentImpulse;bodyA.isStatic||bodyA.isSleeping||
(bodyA.positionPrev.x+=impulseX*bodyA.inverseMass,bodyA.positionPrev.y+=impulseY*bodyA.inverseMass,bodyA.anglePrev+=bodyA.inverseInertia*((contactVertex.x-bodyA.position.x)*impulseY-(contactVertex.y-bodyA.
position.y)*impulseX)),bodyB.isStatic||bodyB.isSleeping||(bodyB.positionPrev.x-=impulseX*bodyB.inverseMass,bodyB.positionPrev.y-=impulseY*bodyB.inverseMass,bodyB.anglePrev-=bodyB.inverseInertia*((contactVertex.
x-bodyB.position.x)*impulseY-(contactVertex.y-bodyB.position.y)*impulseX))}}}}},Resolver.solveVelocity=function(pairs,delta){var timeScale=delta/Common._baseDelta,timeScaleSquared=timeScale*timeScale,
timeScaleCubed=timeScaleSquared*timeScale,restingThresh=-Resolver._restingThresh*timeScale,restingThreshTangent=Resolver._restingThreshTangent,frictionNormalMultiplier=Resolver._frictionNormalMultiplier*
timeScale,frictionMaxStatic=Resolver._frictionMaxStatic,pairsLength=pairs.length,tangentImpulse,maxFriction,i,j;for(i=0;i<pairsLength;i++){var pair=pairs[i];if(!(!pair.isActive||pair.isSensor)){var collision=pair.
collision,bodyA=collision.parentA,bodyB=collision.parentB,normalX=collision.normal.x,normalY=collision.normal.y,tangentX=collision.tangent.x,tangentY=collision.tangent.y,inverseMassTotal=pair.inverseMass,
friction=pair.friction*pair.frictionStatic*frictionNormalMultiplier,contacts=pair.contacts,contactCount=pair.contactCount,contactShare=1/contactCount,bodyAVelocityX=bodyA.position.x-bodyA.positionPrev.
x,bodyAVelocityY=bodyA.position.y-bodyA.positionPrev.y,bodyAAngularVelocity=bodyA.angle-bodyA.anglePrev,bodyBVelocityX=bodyB.position.x-bodyB.positionPrev.x,bodyBVelocityY=bodyB.position.y-bodyB.positionPrev.
y,bodyBAngularVelocity=bodyB.angle-bodyB.anglePrev;for(j=0;j<contactCount;j++){var contact=contacts[j],contactVertex=contact.vertex,offsetAX=contactVertex.x-bodyA.position.x,offsetAY=contactVertex.y-bodyA.
position.y,offsetBX=contactVertex.x-bodyB.position.x,offsetBY=contactVertex.y-bodyB.position.y,velocityPointAX=bodyAVelocityX-offsetAY*bodyAAngularVelocity,velocityPointAY=bodyAVelocityY+offsetAX*bodyAAngularVelocity,
velocityPointBX=bodyBVelocityX-offsetBY*bodyBAngularVelocity,velocityPointBY=bodyBVelocityY+offsetBX*bodyBAngularVelocity,relativeVelocityX=velocityPointAX-velocityPointBX,relativeVelocityY=velocityPointAY-
velocityPointBY,normalVelocity=normalX*relativeVelocityX+normalY*relativeVelocityY,tangentVelocity=tangentX*relativeVelocityX+tangentY*relativeVelocityY,normalOverlap=pair.separation+normalVelocity,normalForce=Math.
min(normalOverlap,1);normalForce=normalOverlap<0?0:normalForce;var frictionLimit=normalForce*friction;tangentVelocity<-frictionLimit||tangentVelocity>frictionLimit?(maxFriction=tangentVelocity>0?tangentVelocity:
-tangentVelocity,tangentImpulse=pair.friction*(tangentVelocity>0?1:-1)*timeScaleCubed,tangentImpulse<-maxFriction?tangentImpulse=-maxFriction:tangentImpulse>maxFriction&&(tangentImpulse=maxFriction)):
(tangentImpulse=tangentVelocity,maxFriction=frictionMaxStatic);var oAcN=offsetAX*normalY-offsetAY*normalX,oBcN=offsetBX*normalY-offsetBY*normalX,share=contactShare/(inverseMassTotal+bodyA.inverseInertia*
oAcN*oAcN+bodyB.inverseInertia*oBcN*oBcN),normalImpulse=(1+pair.restitution)*normalVelocity*share;if(tangentImpulse*=share,normalVelocity<restingThresh)contact.normalImpulse=0;else{var contactNormalImpulse=contact.
normalImpulse;contact.normalImpulse+=normalImpulse,contact.normalImpulse>0&&(contact.normalImpulse=0),normalImpulse=contact.normalImpulse-contactNormalImpulse}if(tangentVelocity<-restingThreshTangent||
tangentVelocity>restingThreshTangent)contact.tangentImpulse=0;else{var contactTangentImpulse=contact.tangentImpulse;contact.tangentImpulse+=tangentImpulse,contact.tangentImpulse<-maxFriction&&(contact.
tangentImpulse=-maxFriction),contact.tangentImpulse>maxFriction&&(contact.tangentImpulse=maxFriction),tangentImpulse=contact.tangentImpulse-contactTangentImpulse}var impulseX=normalX*normalImpulse+tangentX*
tangentImpulse,impulseY=normalY*normalImpulse+tangentY*tangentImpulse;bodyA.isStatic||bodyA.isSleeping||(bodyA.positionPrev.x+=impulseX*bodyA.inverseMass,bodyA.positionPrev.y+=impulseY*bodyA.inverseMass,
bodyA.anglePrev+=(offsetAX*impulseY-offsetAY*impulseX)*bodyA.inverseInertia),bodyB.isStatic||bodyB.isSleeping||(bodyB.positionPrev.x-=impulseX*bodyB.inverseMass,bodyB.positionPrev.y-=impulseY*bodyB.inverseMass,
bodyB.anglePrev-=(offsetBX*impulseY-offsetBY*impulseX)*bodyB.inverseInertia)}}}}})()}),(function(module2,exports2,__webpack_require__){var Pairs={};module2.exports=Pairs;var Pair=__webpack_require__(9),
Common=__webpack_require__(0);(function(){Pairs.create=function(options){return Common.extend({table:{},list:[],collisionStart:[],collisionActive:[],collisionEnd:[]},options)},Pairs.update=function(pairs,collisions,timestamp){
var pairUpdate=Pair.update,pairCreate=Pair.create,pairSetActive=Pair.setActive,pairsTable=pairs.table,pairsList=pairs.list,pairsListLength=pairsList.length,pairsListIndex=pairsListLength,collisionStart=pairs.
collisionStart,collisionEnd=pairs.collisionEnd,collisionActive=pairs.collisionActive,collisionsLength=collisions.length,collisionStartIndex=0,collisionEndIndex=0,collisionActiveIndex=0,collision,pair,
i;for(i=0;i<collisionsLength;i++)collision=collisions[i],pair=collision.pair,pair?(pair.isActive&&(collisionActive[collisionActiveIndex++]=pair),pairUpdate(pair,collision,timestamp)):(pair=pairCreate(
collision,timestamp),pairsTable[pair.id]=pair,collisionStart[collisionStartIndex++]=pair,pairsList[pairsListIndex++]=pair);for(pairsListIndex=0,pairsListLength=pairsList.length,i=0;i<pairsListLength;i++)
pair=pairsList[i],pair.timeUpdated>=timestamp?pairsList[pairsListIndex++]=pair:(pairSetActive(pair,!1,timestamp),pair.collision.bodyA.sleepCounter>0&&pair.collision.bodyB.sleepCounter>0?pairsList[pairsListIndex++]=
pair:(collisionEnd[collisionEndIndex++]=pair,delete pairsTable[pair.id]));pairsList.length!==pairsListIndex&&(pairsList.length=pairsListIndex),collisionStart.length!==collisionStartIndex&&(collisionStart.
length=collisionStartIndex),collisionEnd.length!==collisionEndIndex&&(collisionEnd.length=collisionEndIndex),collisionActive.length!==collisionActiveIndex&&(collisionActive.length=collisionActiveIndex)},
Pairs.clear=function(pairs){return pairs.table={},pairs.list.length=0,pairs.collisionStart.length=0,pairs.collisionActive.length=0,pairs.collisionEnd.length=0,pairs}})()}),(function(module2,exports2,__webpack_require__){
var Matter=module2.exports=__webpack_require__(21);Matter.Axes=__webpack_require__(11),Matter.Bodies=__webpack_require__(12),Matter.Body=__webpack_require__(4),Matter.Bounds=__webpack_require__(1),Matter.
Collision=__webpack_require__(8),Matter.Common=__webpack_require__(0),Matter.Composite=__webpack_require__(6),Matter.Composites=__webpack_require__(22),Matter.Constraint=__webpack_require__(10),Matter.
Contact=__webpack_require__(16),Matter.Detector=__webpack_require__(13),Matter.Engine=__webpack_require__(17),Matter.Events=__webpack_require__(5),Matter.Grid=__webpack_require__(23),Matter.Mouse=__webpack_require__(
14),Matter.MouseConstraint=__webpack_require__(24),Matter.Pair=__webpack_require__(9),Matter.Pairs=__webpack_require__(19),Matter.Plugin=__webpack_require__(15),Matter.Query=__webpack_require__(25),Matter.
Render=__webpack_require__(26),Matter.Resolver=__webpack_require__(18),Matter.Runner=__webpack_require__(27),Matter.SAT=__webpack_require__(28),Matter.Sleeping=__webpack_require__(7),Matter.Svg=__webpack_require__(
29),Matter.Vector=__webpack_require__(2),Matter.Vertices=__webpack_require__(3),Matter.World=__webpack_require__(30),Matter.Engine.run=Matter.Runner.run,Matter.Common.deprecated(Matter.Engine,"run","E\
ngine.run \u27A4 use Matter.Runner.run(engine) instead")}),(function(module2,exports2,__webpack_require__){var Matter={};module2.exports=Matter;var Plugin=__webpack_require__(15),Common=__webpack_require__(
0);(function(){Matter.name="matter-js",Matter.version="0.20.0",Matter.uses=[],Matter.used=[],Matter.use=function(){Plugin.use(Matter,Array.prototype.slice.call(arguments))},Matter.before=function(path,func){
return path=path.replace(/^Matter./,""),Common.chainPathBefore(Matter,path,func)},Matter.after=function(path,func){return path=path.replace(/^Matter./,""),Common.chainPathAfter(Matter,path,func)}})()}),
(function(module2,exports2,__webpack_require__){var Composites={};module2.exports=Composites;var Composite=__webpack_require__(6),Constraint=__webpack_require__(10),Common=__webpack_require__(0),Body=__webpack_require__(
4),Bodies=__webpack_require__(12),deprecated=Common.deprecated;(function(){Composites.stack=function(x,y,columns,rows,columnGap,rowGap,callback){for(var stack=Composite.create({label:"Stack"}),currentX=x,
currentY=y,lastBody,i=0,row=0;row<rows;row++){for(var maxHeight=0,column=0;column<columns;column++){var body=callback(currentX,currentY,column,row,lastBody,i);if(body){var bodyHeight=body.bounds.max.y-
body.bounds.min.y,bodyWidth=body.bounds.max.x-body.bounds.min.x;bodyHeight>maxHeight&&(maxHeight=bodyHeight),Body.translate(body,{x:bodyWidth*.5,y:bodyHeight*.5}),currentX=body.bounds.max.x+columnGap,
Composite.addBody(stack,body),lastBody=body,i+=1}else currentX+=columnGap}currentY+=maxHeight+rowGap,currentX=x}return stack},Composites.chain=function(composite,xOffsetA,yOffsetA,xOffsetB,yOffsetB,options){
for(var bodies=composite.bodies,i=1;i<bodies.length;i++){var bodyA=bodies[i-1],bodyB=bodies[i],bodyAHeight=bodyA.bounds.max.y-bodyA.bounds.min.y,bodyAWidth=bodyA.bounds.max.x-bodyA.bounds.min.x,bodyBHeight=bodyB.
bounds.max.y-bodyB.bounds.min.y,bodyBWidth=bodyB.bounds.max.x-bodyB.bounds.min.x,defaults={bodyA,pointA:{x:bodyAWidth*xOffsetA,y:bodyAHeight*yOffsetA},bodyB,pointB:{x:bodyBWidth*xOffsetB,y:bodyBHeight*
yOffsetB}},constraint=Common.extend(defaults,options);Composite.addConstraint(composite,Constraint.create(constraint))}return composite.label+=" Chain",composite},Composites.mesh=function(composite,columns,rows,crossBrace,options){
var bodies=composite.bodies,row,col,bodyA,bodyB,bodyC;for(row=0;row<rows;row++){for(col=1;col<columns;col++)bodyA=bodies[col-1+row*columns],bodyB=bodies[col+row*columns],Composite.addConstraint(composite,
Constraint.create(Common.extend({bodyA,bodyB},options)));if(row>0)for(col=0;col<columns;col++)bodyA=bodies[col+(row-1)*columns],bodyB=bodies[col+row*columns],Composite.addConstraint(composite,Constraint.
create(Common.extend({bodyA,bodyB},options))),crossBrace&&col>0&&(bodyC=bodies[col-1+(row-1)*columns],Composite.addConstraint(composite,Constraint.create(Common.extend({bodyA:bodyC,bodyB},options)))),
crossBrace&&col<columns-1&&(bodyC=bodies[col+1+(row-1)*columns],Composite.addConstraint(composite,Constraint.create(Common.extend({bodyA:bodyC,bodyB},options))))}return composite.label+=" Mesh",composite},
Composites.pyramid=function(x,y,columns,rows,columnGap,rowGap,callback){return Composites.stack(x,y,columns,rows,columnGap,rowGap,function(stackX,stackY,column,row,lastBody,i){var actualRows=Math.min(
rows,Math.ceil(columns/2)),lastBodyWidth=lastBody?lastBody.bounds.max.x-lastBody.bounds.min.x:0;if(!(row>actualRows)){row=actualRows-row;var start=row,end=columns-1-row;if(!(column<start||column>end)){
i===1&&Body.translate(lastBody,{x:(column+(columns%2===1?1:-1))*lastBodyWidth,y:0});var xOffset=lastBody?column*lastBodyWidth:0;return callback(x+xOffset+column*columnGap,stackY,column,row,lastBody,i)}}})},
Composites.newtonsCradle=function(x,y,number,size,length){for(var newtonsCradle=Composite.create({label:"Newtons Cradle"}),i=0;i<number;i++){var separation=1.9,circle=Bodies.circle(x+i*(size*separation),
y+length,size,{inertia:1/0,restitution:1,friction:0,frictionAir:1e-4,slop:1}),constraint=Constraint.create({pointA:{x:x+i*(size*separation),y},bodyB:circle});Composite.addBody(newtonsCradle,circle),Composite.
addConstraint(newtonsCradle,constraint)}return newtonsCradle},deprecated(Composites,"newtonsCradle","Composites.newtonsCradle \u27A4 moved to newtonsCradle example"),Composites.car=function(x,y,width,height,wheelSize){
var group=Body.nextGroup(!0),wheelBase=20,wheelAOffset=-width*.5+wheelBase,wheelBOffset=width*.5-wheelBase,wheelYOffset=0,car=Composite.create({label:"Car"}),body=Bodies.rectangle(x,y,width,height,{collisionFilter:{
group},chamfer:{radius:height*.5},density:2e-4}),wheelA=Bodies.circle(x+wheelAOffset,y+wheelYOffset,wheelSize,{collisionFilter:{group},friction:.8}),wheelB=Bodies.circle(x+wheelBOffset,y+wheelYOffset,
wheelSize,{collisionFilter:{group},friction:.8}),axelA=Constraint.create({bodyB:body,pointB:{x:wheelAOffset,y:wheelYOffset},bodyA:wheelA,stiffness:1,length:0}),axelB=Constraint.create({bodyB:body,pointB:{
x:wheelBOffset,y:wheelYOffset},bodyA:wheelB,stiffness:1,length:0});return Composite.addBody(car,body),Composite.addBody(car,wheelA),Composite.addBody(car,wheelB),Composite.addConstraint(car,axelA),Composite.
addConstraint(car,axelB),car},deprecated(Composites,"car","Composites.car \u27A4 moved to car example"),Composites.softBody=function(x,y,columns,rows,columnGap,rowGap,crossBrace,particleRadius,particleOptions,constraintOptions){
particleOptions=Common.extend({inertia:1/0},particleOptions),constraintOptions=Common.extend({stiffness:.2,render:{type:"line",anchors:!1}},constraintOptions);var softBody=Composites.stack(x,y,columns,
rows,columnGap,rowGap,function(stackX,stackY){return Bodies.circle(stackX,stackY,particleRadius,particleOptions)});return Composites.mesh(softBody,columns,rows,crossBrace,constraintOptions),softBody.label=
"Soft Body",softBody},deprecated(Composites,"softBody","Composites.softBody \u27A4 moved to softBody and cloth examples")})()}),(function(module2,exports2,__webpack_require__){var Grid={};module2.exports=
Grid;var Pair=__webpack_require__(9),Common=__webpack_require__(0),deprecated=Common.deprecated;(function(){Grid.create=function(options){var defaults={buckets:{},pairs:{},pairsList:[],bucketWidth:48,
bucketHeight:48};return Common.extend(defaults,options)},Grid.update=function(grid,bodies,engine,forceUpdate){var i,col,row,world=engine.world,buckets=grid.buckets,bucket,bucketId,gridChanged=!1;for(i=
0;i<bodies.length;i++){var body=bodies[i];if(!(body.isSleeping&&!forceUpdate)&&!(world.bounds&&(body.bounds.max.x<world.bounds.min.x||body.bounds.min.x>world.bounds.max.x||body.bounds.max.y<world.bounds.
min.y||body.bounds.min.y>world.bounds.max.y))){var newRegion=Grid._getRegion(grid,body);if(!body.region||newRegion.id!==body.region.id||forceUpdate){(!body.region||forceUpdate)&&(body.region=newRegion);
var union=Grid._regionUnion(newRegion,body.region);for(col=union.startCol;col<=union.endCol;col++)for(row=union.startRow;row<=union.endRow;row++){bucketId=Grid._getBucketId(col,row),bucket=buckets[bucketId];
var isInsideNewRegion=col>=newRegion.startCol&&col<=newRegion.endCol&&row>=newRegion.startRow&&row<=newRegion.endRow,isInsideOldRegion=col>=body.region.startCol&&col<=body.region.endCol&&row>=body.region.
startRow&&row<=body.region.endRow;!isInsideNewRegion&&isInsideOldRegion&&isInsideOldRegion&&bucket&&Grid._bucketRemoveBody(grid,bucket,body),(body.region===newRegion||isInsideNewRegion&&!isInsideOldRegion||
forceUpdate)&&(bucket||(bucket=Grid._createBucket(buckets,bucketId)),Grid._bucketAddBody(grid,bucket,body))}body.region=newRegion,gridChanged=!0}}}gridChanged&&(grid.pairsList=Grid._createActivePairsList(
grid))},deprecated(Grid,"update","Grid.update \u27A4 replaced by Matter.Detector"),Grid.clear=function(grid){grid.buckets={},grid.pairs={},grid.pairsList=[]},deprecated(Grid,"clear","Grid.clear \u27A4 repl\
aced by Matter.Detector"),Grid._regionUnion=function(regionA,regionB){var startCol=Math.min(regionA.startCol,regionB.startCol),endCol=Math.max(regionA.endCol,regionB.endCol),startRow=Math.min(regionA.
startRow,regionB.startRow),endRow=Math.max(regionA.endRow,regionB.endRow);return Grid._createRegion(startCol,endCol,startRow,endRow)},Grid._getRegion=function(grid,body){var bounds=body.bounds,startCol=Math.
floor(bounds.min.x/grid.bucketWidth),endCol=Math.floor(bounds.max.x/grid.bucketWidth),startRow=Math.floor(bounds.min.y/grid.bucketHeight),endRow=Math.floor(bounds.max.y/grid.bucketHeight);return Grid.
_createRegion(startCol,endCol,startRow,endRow)},Grid._createRegion=function(startCol,endCol,startRow,endRow){return{id:startCol+","+endCol+","+startRow+","+endRow,startCol,endCol,startRow,endRow}},Grid.
_getBucketId=function(column,row){return"C"+column+"R"+row},Grid._createBucket=function(buckets,bucketId){var bucket=buckets[bucketId]=[];return bucket},Grid._bucketAddBody=function(grid,bucket,body){
var gridPairs=grid.pairs,pairId=Pair.id,bucketLength=bucket.length,i;for(i=0;i<bucketLength;i++){var bodyB=bucket[i];if(!(body.id===bodyB.id||body.isStatic&&bodyB.isStatic)){var id=pairId(body,bodyB),
pair=gridPairs[id];pair?pair[2]+=1:gridPairs[id]=[body,bodyB,1]}}bucket.push(body)},Grid._bucketRemoveBody=function(grid,bucket,body){var gridPairs=grid.pairs,pairId=Pair.id,i;bucket.splice(Common.indexOf(
bucket,body),1);var bucketLength=bucket.length;for(i=0;i<bucketLength;i++){var pair=gridPairs[pairId(body,bucket[i])];pair&&(pair[2]-=1)}},Grid._createActivePairsList=function(grid){var pair,gridPairs=grid.
pairs,pairKeys=Common.keys(gridPairs),pairKeysLength=pairKeys.length,pairs=[],k;for(k=0;k<pairKeysLength;k++)pair=gridPairs[pairKeys[k]],pair[2]>0?pairs.push(pair):delete gridPairs[pairKeys[k]];return pairs}})()}),
(function(module2,exports2,__webpack_require__){var MouseConstraint={};module2.exports=MouseConstraint;var Vertices=__webpack_require__(3),Sleeping=__webpack_require__(7),Mouse=__webpack_require__(14),
Events=__webpack_require__(5),Detector=__webpack_require__(13),Constraint=__webpack_require__(10),Composite=__webpack_require__(6),Common=__webpack_require__(0),Bounds=__webpack_require__(1);(function(){
MouseConstraint.create=function(engine,options){var mouse=(engine?engine.mouse:null)||(options?options.mouse:null);mouse||(engine&&engine.render&&engine.render.canvas?mouse=Mouse.create(engine.render.
canvas):options&&options.element?mouse=Mouse.create(options.element):(mouse=Mouse.create(),Common.warn("MouseConstraint.create: options.mouse was undefined, options.element was undefined, may not func\
tion as expected")));var constraint=Constraint.create({label:"Mouse Constraint",pointA:mouse.position,pointB:{x:0,y:0},length:.01,stiffness:.1,angularStiffness:1,render:{strokeStyle:"#90EE90",lineWidth:3}}),
defaults={type:"mouseConstraint",mouse,element:null,body:null,constraint,collisionFilter:{category:1,mask:4294967295,group:0}},mouseConstraint=Common.extend(defaults,options);return Events.on(engine,"\
beforeUpdate",function(){var allBodies=Composite.allBodies(engine.world);MouseConstraint.update(mouseConstraint,allBodies),MouseConstraint._triggerEvents(mouseConstraint)}),mouseConstraint},MouseConstraint.
update=function(mouseConstraint,bodies){var mouse=mouseConstraint.mouse,constraint=mouseConstraint.constraint,body=mouseConstraint.body;if(mouse.button===0){if(constraint.bodyB)Sleeping.set(constraint.
bodyB,!1),constraint.pointA=mouse.position;else for(var i=0;i<bodies.length;i++)if(body=bodies[i],Bounds.contains(body.bounds,mouse.position)&&Detector.canCollide(body.collisionFilter,mouseConstraint.
collisionFilter))for(var j=body.parts.length>1?1:0;j<body.parts.length;j++){var part=body.parts[j];if(Vertices.contains(part.vertices,mouse.position)){constraint.pointA=mouse.position,constraint.bodyB=
mouseConstraint.body=body,constraint.pointB={x:mouse.position.x-body.position.x,y:mouse.position.y-body.position.y},constraint.angleB=body.angle,Sleeping.set(body,!1),Events.trigger(mouseConstraint,"s\
tartdrag",{mouse,body});break}}}else constraint.bodyB=mouseConstraint.body=null,constraint.pointB=null,body&&Events.trigger(mouseConstraint,"enddrag",{mouse,body})},MouseConstraint._triggerEvents=function(mouseConstraint){
var mouse=mouseConstraint.mouse,mouseEvents=mouse.sourceEvents;mouseEvents.mousemove&&Events.trigger(mouseConstraint,"mousemove",{mouse}),mouseEvents.mousedown&&Events.trigger(mouseConstraint,"mousedo\
wn",{mouse}),mouseEvents.mouseup&&Events.trigger(mouseConstraint,"mouseup",{mouse}),Mouse.clearSourceEvents(mouse)}})()}),(function(module2,exports2,__webpack_require__){var Query={};module2.exports=Query;
var Vector=__webpack_require__(2),Collision=__webpack_require__(8),Bounds=__webpack_require__(1),Bodies=__webpack_require__(12),Vertices=__webpack_require__(3);(function(){Query.collides=function(body,bodies){
for(var collisions=[],bodiesLength=bodies.length,bounds=body.bounds,collides=Collision.collides,overlaps=Bounds.overlaps,i=0;i<bodiesLength;i++){var bodyA=bodies[i],partsALength=bodyA.parts.length,partsAStart=partsALength===
1?0:1;if(overlaps(bodyA.bounds,bounds))for(var j=partsAStart;j<partsALength;j++){var part=bodyA.parts[j];if(overlaps(part.bounds,bounds)){var collision=collides(part,body);if(collision){collisions.push(
collision);break}}}}return collisions},Query.ray=function(bodies,startPoint,endPoint,rayWidth){rayWidth=rayWidth||1e-100;for(var rayAngle=Vector.angle(startPoint,endPoint),rayLength=Vector.magnitude(Vector.
sub(startPoint,endPoint)),rayX=(endPoint.x+startPoint.x)*.5,rayY=(endPoint.y+startPoint.y)*.5,ray=Bodies.rectangle(rayX,rayY,rayLength,rayWidth,{angle:rayAngle}),collisions=Query.collides(ray,bodies),
i=0;i<collisions.length;i+=1){var collision=collisions[i];collision.body=collision.bodyB=collision.bodyA}return collisions},Query.region=function(bodies,bounds,outside){for(var result=[],i=0;i<bodies.
length;i++){var body=bodies[i],overlaps=Bounds.overlaps(body.bounds,bounds);(overlaps&&!outside||!overlaps&&outside)&&result.push(body)}return result},Query.point=function(bodies,point){for(var result=[],
i=0;i<bodies.length;i++){var body=bodies[i];if(Bounds.contains(body.bounds,point))for(var j=body.parts.length===1?0:1;j<body.parts.length;j++){var part=body.parts[j];if(Bounds.contains(part.bounds,point)&&
Vertices.contains(part.vertices,point)){result.push(body);break}}}return result}})()}),(function(module2,exports2,__webpack_require__){var Render={};module2.exports=Render;var Body=__webpack_require__(
4),Common=__webpack_require__(0),Composite=__webpack_require__(6),Bounds=__webpack_require__(1),Events=__webpack_require__(5),Vector=__webpack_require__(2),Mouse=__webpack_require__(14);(function(){var _requestAnimationFrame,
_cancelAnimationFrame;typeof window<"u"&&(_requestAnimationFrame=window.requestAnimationFrame||window.webkitRequestAnimationFrame||window.mozRequestAnimationFrame||window.msRequestAnimationFrame||function(callback){
window.setTimeout(function(){callback(Common.now())},1e3/60)},_cancelAnimationFrame=window.cancelAnimationFrame||window.mozCancelAnimationFrame||window.webkitCancelAnimationFrame||window.msCancelAnimationFrame),
Render._goodFps=30,Render._goodDelta=1e3/60,Render.create=function(options){var defaults={engine:null,element:null,canvas:null,mouse:null,frameRequestId:null,timing:{historySize:60,delta:0,deltaHistory:[],
lastTime:0,lastTimestamp:0,lastElapsed:0,timestampElapsed:0,timestampElapsedHistory:[],engineDeltaHistory:[],engineElapsedHistory:[],engineUpdatesHistory:[],elapsedHistory:[]},options:{width:800,height:600,
pixelRatio:1,background:"#14151f",wireframeBackground:"#14151f",wireframeStrokeStyle:"#bbb",hasBounds:!!options.bounds,enabled:!0,wireframes:!0,showSleeping:!0,showDebug:!1,showStats:!1,showPerformance:!1,
showBounds:!1,showVelocity:!1,showCollisions:!1,showSeparations:!1,showAxes:!1,showPositions:!1,showAngleIndicator:!1,showIds:!1,showVertexNumbers:!1,showConvexHulls:!1,showInternalEdges:!1,showMousePosition:!1}},
render=Common.extend(defaults,options);return render.canvas&&(render.canvas.width=render.options.width||render.canvas.width,render.canvas.height=render.options.height||render.canvas.height),render.mouse=
options.mouse,render.engine=options.engine,render.canvas=render.canvas||_createCanvas(render.options.width,render.options.height),render.context=render.canvas.getContext("2d"),render.textures={},render.
bounds=render.bounds||{min:{x:0,y:0},max:{x:render.canvas.width,y:render.canvas.height}},render.controller=Render,render.options.showBroadphase=!1,render.options.pixelRatio!==1&&Render.setPixelRatio(render,
render.options.pixelRatio),Common.isElement(render.element)&&render.element.appendChild(render.canvas),render},Render.run=function(render){(function loop(time){render.frameRequestId=_requestAnimationFrame(
loop),_updateTiming(render,time),Render.world(render,time),render.context.setTransform(render.options.pixelRatio,0,0,render.options.pixelRatio,0,0),(render.options.showStats||render.options.showDebug)&&
Render.stats(render,render.context,time),(render.options.showPerformance||render.options.showDebug)&&Render.performance(render,render.context,time),render.context.setTransform(1,0,0,1,0,0)})()},Render.
stop=function(render){_cancelAnimationFrame(render.frameRequestId)},Render.setPixelRatio=function(render,pixelRatio){var options=render.options,canvas=render.canvas;pixelRatio==="auto"&&(pixelRatio=_getPixelRatio(
canvas)),options.pixelRatio=pixelRatio,canvas.setAttribute("data-pixel-ratio",pixelRatio),canvas.width=options.width*pixelRatio,canvas.height=options.height*pixelRatio,canvas.style.width=options.width+
"px",canvas.style.height=options.height+"px"},Render.setSize=function(render,width,height){render.options.width=width,render.options.height=height,render.bounds.max.x=render.bounds.min.x+width,render.
bounds.max.y=render.bounds.min.y+height,render.options.pixelRatio!==1?Render.setPixelRatio(render,render.options.pixelRatio):(render.canvas.width=width,render.canvas.height=height)},Render.lookAt=function(render,objects,padding,center){
center=typeof center<"u"?center:!0,objects=Common.isArray(objects)?objects:[objects],padding=padding||{x:0,y:0};for(var bounds={min:{x:1/0,y:1/0},max:{x:-1/0,y:-1/0}},i=0;i<objects.length;i+=1){var object=objects[i],
min=object.bounds?object.bounds.min:object.min||object.position||object,max=object.bounds?object.bounds.max:object.max||object.position||object;min&&max&&(min.x<bounds.min.x&&(bounds.min.x=min.x),max.
x>bounds.max.x&&(bounds.max.x=max.x),min.y<bounds.min.y&&(bounds.min.y=min.y),max.y>bounds.max.y&&(bounds.max.y=max.y))}var width=bounds.max.x-bounds.min.x+2*padding.x,height=bounds.max.y-bounds.min.y+
2*padding.y,viewHeight=render.canvas.height,viewWidth=render.canvas.width,outerRatio=viewWidth/viewHeight,innerRatio=width/height,scaleX=1,scaleY=1;innerRatio>outerRatio?scaleY=innerRatio/outerRatio:scaleX=
outerRatio/innerRatio,render.options.hasBounds=!0,render.bounds.min.x=bounds.min.x,render.bounds.max.x=bounds.min.x+width*scaleX,render.bounds.min.y=bounds.min.y,render.bounds.max.y=bounds.min.y+height*
scaleY,center&&(render.bounds.min.x+=width*.5-width*scaleX*.5,render.bounds.max.x+=width*.5-width*scaleX*.5,render.bounds.min.y+=height*.5-height*scaleY*.5,render.bounds.max.y+=height*.5-height*scaleY*
.5),render.bounds.min.x-=padding.x,render.bounds.max.x-=padding.x,render.bounds.min.y-=padding.y,render.bounds.max.y-=padding.y,render.mouse&&(Mouse.setScale(render.mouse,{x:(render.bounds.max.x-render.
bounds.min.x)/render.canvas.width,y:(render.bounds.max.y-render.bounds.min.y)/render.canvas.height}),Mouse.setOffset(render.mouse,render.bounds.min))},Render.startViewTransform=function(render){var boundsWidth=render.
bounds.max.x-render.bounds.min.x,boundsHeight=render.bounds.max.y-render.bounds.min.y,boundsScaleX=boundsWidth/render.options.width,boundsScaleY=boundsHeight/render.options.height;render.context.setTransform(
render.options.pixelRatio/boundsScaleX,0,0,render.options.pixelRatio/boundsScaleY,0,0),render.context.translate(-render.bounds.min.x,-render.bounds.min.y)},Render.endViewTransform=function(render){render.
context.setTransform(render.options.pixelRatio,0,0,render.options.pixelRatio,0,0)},Render.world=function(render,time){var startTime=Common.now(),engine=render.engine,world=engine.world,canvas=render.canvas,
context=render.context,options=render.options,timing=render.timing,allBodies=Composite.allBodies(world),allConstraints=Composite.allConstraints(world),background=options.wireframes?options.wireframeBackground:
options.background,bodies=[],constraints=[],i,event={timestamp:engine.timing.timestamp};if(Events.trigger(render,"beforeRender",event),render.currentBackground!==background&&_applyBackground(render,background),
context.globalCompositeOperation="source-in",context.fillStyle="transparent",context.fillRect(0,0,canvas.width,canvas.height),context.globalCompositeOperation="source-over",options.hasBounds){for(i=0;i<
allBodies.length;i++){var body=allBodies[i];Bounds.overlaps(body.bounds,render.bounds)&&bodies.push(body)}for(i=0;i<allConstraints.length;i++){var constraint=allConstraints[i],bodyA=constraint.bodyA,bodyB=constraint.
bodyB,pointAWorld=constraint.pointA,pointBWorld=constraint.pointB;bodyA&&(pointAWorld=Vector.add(bodyA.position,constraint.pointA)),bodyB&&(pointBWorld=Vector.add(bodyB.position,constraint.pointB)),!(!pointAWorld||
!pointBWorld)&&(Bounds.contains(render.bounds,pointAWorld)||Bounds.contains(render.bounds,pointBWorld))&&constraints.push(constraint)}Render.startViewTransform(render),render.mouse&&(Mouse.setScale(render.
mouse,{x:(render.bounds.max.x-render.bounds.min.x)/render.options.width,y:(render.bounds.max.y-render.bounds.min.y)/render.options.height}),Mouse.setOffset(render.mouse,render.bounds.min))}else constraints=
allConstraints,bodies=allBodies,render.options.pixelRatio!==1&&render.context.setTransform(render.options.pixelRatio,0,0,render.options.pixelRatio,0,0);!options.wireframes||engine.enableSleeping&&options.
showSleeping?Render.bodies(render,bodies,context):(options.showConvexHulls&&Render.bodyConvexHulls(render,bodies,context),Render.bodyWireframes(render,bodies,context)),options.showBounds&&Render.bodyBounds(
render,bodies,context),(options.showAxes||options.showAngleIndicator)&&Render.bodyAxes(render,bodies,context),options.showPositions&&Render.bodyPositions(render,bodies,context),options.showVelocity&&Render.
bodyVelocity(render,bodies,context),options.showIds&&Render.bodyIds(render,bodies,context),options.showSeparations&&Render.separations(render,engine.pairs.list,context),options.showCollisions&&Render.
collisions(render,engine.pairs.list,context),options.showVertexNumbers&&Render.vertexNumbers(render,bodies,context),options.showMousePosition&&Render.mousePosition(render,render.mouse,context),Render.
constraints(constraints,context),options.hasBounds&&Render.endViewTransform(render),Events.trigger(render,"afterRender",event),timing.lastElapsed=Common.now()-startTime},Render.stats=function(render,context,time){
for(var engine=render.engine,world=engine.world,bodies=Composite.allBodies(world),parts=0,width=55,height=44,x=0,y=0,i=0;i<bodies.length;i+=1)parts+=bodies[i].parts.length;var sections={Part:parts,Body:bodies.
length,Cons:Composite.allConstraints(world).length,Comp:Composite.allComposites(world).length,Pair:engine.pairs.list.length};context.fillStyle="#0e0f19",context.fillRect(x,y,width*5.5,height),context.
font="12px Arial",context.textBaseline="top",context.textAlign="right";for(var key in sections){var section=sections[key];context.fillStyle="#aaa",context.fillText(key,x+width,y+8),context.fillStyle="\
#eee",context.fillText(section,x+width,y+26),x+=width}},Render.performance=function(render,context){var engine=render.engine,timing=render.timing,deltaHistory=timing.deltaHistory,elapsedHistory=timing.
elapsedHistory,timestampElapsedHistory=timing.timestampElapsedHistory,engineDeltaHistory=timing.engineDeltaHistory,engineUpdatesHistory=timing.engineUpdatesHistory,engineElapsedHistory=timing.engineElapsedHistory,
lastEngineUpdatesPerFrame=engine.timing.lastUpdatesPerFrame,lastEngineDelta=engine.timing.lastDelta,deltaMean=_mean(deltaHistory),elapsedMean=_mean(elapsedHistory),engineDeltaMean=_mean(engineDeltaHistory),
engineUpdatesMean=_mean(engineUpdatesHistory),engineElapsedMean=_mean(engineElapsedHistory),timestampElapsedMean=_mean(timestampElapsedHistory),rateMean=timestampElapsedMean/deltaMean||0,neededUpdatesPerFrame=Math.
round(deltaMean/lastEngineDelta),fps=1e3/deltaMean||0,graphHeight=4,gap=12,width=60,height=34,x=10,y=69;context.fillStyle="#0e0f19",context.fillRect(0,50,gap*5+width*6+22,height),Render.status(context,
x,y,width,graphHeight,deltaHistory.length,Math.round(fps)+" fps",fps/Render._goodFps,function(i){return deltaHistory[i]/deltaMean-1}),Render.status(context,x+gap+width,y,width,graphHeight,engineDeltaHistory.
length,lastEngineDelta.toFixed(2)+" dt",Render._goodDelta/lastEngineDelta,function(i){return engineDeltaHistory[i]/engineDeltaMean-1}),Render.status(context,x+(gap+width)*2,y,width,graphHeight,engineUpdatesHistory.
length,lastEngineUpdatesPerFrame+" upf",Math.pow(Common.clamp(engineUpdatesMean/neededUpdatesPerFrame||1,0,1),4),function(i){return engineUpdatesHistory[i]/engineUpdatesMean-1}),Render.status(context,
x+(gap+width)*3,y,width,graphHeight,engineElapsedHistory.length,engineElapsedMean.toFixed(2)+" ut",1-lastEngineUpdatesPerFrame*engineElapsedMean/Render._goodFps,function(i){return engineElapsedHistory[i]/
engineElapsedMean-1}),Render.status(context,x+(gap+width)*4,y,width,graphHeight,elapsedHistory.length,elapsedMean.toFixed(2)+" rt",1-elapsedMean/Render._goodFps,function(i){return elapsedHistory[i]/elapsedMean-
1}),Render.status(context,x+(gap+width)*5,y,width,graphHeight,timestampElapsedHistory.length,rateMean.toFixed(2)+" x",rateMean*rateMean*rateMean,function(i){return(timestampElapsedHistory[i]/deltaHistory[i]/
rateMean||0)-1})},Render.status=function(context,x,y,width,height,count,label,indicator,plotY){context.strokeStyle="#888",context.fillStyle="#444",context.lineWidth=1,context.fillRect(x,y+7,width,1),context.
beginPath(),context.moveTo(x,y+7-height*Common.clamp(.4*plotY(0),-2,2));for(var i=0;i<width;i+=1)context.lineTo(x+i,y+7-(i<count?height*Common.clamp(.4*plotY(i),-2,2):0));context.stroke(),context.fillStyle=
"hsl("+Common.clamp(25+95*indicator,0,120)+",100%,60%)",context.fillRect(x,y-7,4,4),context.font="12px Arial",context.textBaseline="middle",context.textAlign="right",context.fillStyle="#eee",context.fillText(
label,x+width,y-5)},Render.constraints=function(constraints,context){for(var c=context,i=0;i<constraints.length;i++){var constraint=constraints[i];if(!(!constraint.render.visible||!constraint.pointA||
!constraint.pointB)){var bodyA=constraint.bodyA,bodyB=constraint.bodyB,start,end;if(bodyA?start=Vector.add(bodyA.position,constraint.pointA):start=constraint.pointA,constraint.render.type==="pin")c.beginPath(),
c.arc(start.x,start.y,3,0,2*Math.PI),c.closePath();else{if(bodyB?end=Vector.add(bodyB.position,constraint.pointB):end=constraint.pointB,c.beginPath(),c.moveTo(start.x,start.y),constraint.render.type===
"spring")for(var delta=Vector.sub(end,start),normal=Vector.perp(Vector.normalise(delta)),coils=Math.ceil(Common.clamp(constraint.length/5,12,20)),offset,j=1;j<coils;j+=1)offset=j%2===0?1:-1,c.lineTo(start.
x+delta.x*(j/coils)+normal.x*offset*4,start.y+delta.y*(j/coils)+normal.y*offset*4);c.lineTo(end.x,end.y)}constraint.render.lineWidth&&(c.lineWidth=constraint.render.lineWidth,c.strokeStyle=constraint.
render.strokeStyle,c.stroke()),constraint.render.anchors&&(c.fillStyle=constraint.render.strokeStyle,c.beginPath(),c.arc(start.x,start.y,3,0,2*Math.PI),c.arc(end.x,end.y,3,0,2*Math.PI),c.closePath(),c.
fill())}}},Render.bodies=function(render,bodies,context){var c=context,engine=render.engine,options=render.options,showInternalEdges=options.showInternalEdges||!options.wireframes,body,part,i,k;for(i=
0;i<bodies.length;i++)if(body=bodies[i],!!body.render.visible){for(k=body.parts.length>1?1:0;k<body.parts.length;k++)if(part=body.parts[k],!!part.render.visible){if(options.showSleeping&&body.isSleeping?
c.globalAlpha=.5*part.render.opacity:part.render.opacity!==1&&(c.globalAlpha=part.render.opacity),part.render.sprite&&part.render.sprite.texture&&!options.wireframes){var sprite=part.render.sprite,texture=_getTexture(
render,sprite.texture);c.translate(part.position.x,part.position.y),c.rotate(part.angle),c.drawImage(texture,texture.width*-sprite.xOffset*sprite.xScale,texture.height*-sprite.yOffset*sprite.yScale,texture.
width*sprite.xScale,texture.height*sprite.yScale),c.rotate(-part.angle),c.translate(-part.position.x,-part.position.y)}else{if(part.circleRadius)c.beginPath(),c.arc(part.position.x,part.position.y,part.
circleRadius,0,2*Math.PI);else{c.beginPath(),c.moveTo(part.vertices[0].x,part.vertices[0].y);for(var j=1;j<part.vertices.length;j++)!part.vertices[j-1].isInternal||showInternalEdges?c.lineTo(part.vertices[j].
x,part.vertices[j].y):c.moveTo(part.vertices[j].x,part.vertices[j].y),part.vertices[j].isInternal&&!showInternalEdges&&c.moveTo(part.vertices[(j+1)%part.vertices.length].x,part.vertices[(j+1)%part.vertices.
length].y);c.lineTo(part.vertices[0].x,part.vertices[0].y),c.closePath()}options.wireframes?(c.lineWidth=1,c.strokeStyle=render.options.wireframeStrokeStyle,c.stroke()):(c.fillStyle=part.render.fillStyle,
part.render.lineWidth&&(c.lineWidth=part.render.lineWidth,c.strokeStyle=part.render.strokeStyle,c.stroke()),c.fill())}c.globalAlpha=1}}},Render.bodyWireframes=function(render,bodies,context){var c=context,
showInternalEdges=render.options.showInternalEdges,body,part,i,j,k;for(c.beginPath(),i=0;i<bodies.length;i++)if(body=bodies[i],!!body.render.visible)for(k=body.parts.length>1?1:0;k<body.parts.length;k++){
for(part=body.parts[k],c.moveTo(part.vertices[0].x,part.vertices[0].y),j=1;j<part.vertices.length;j++)!part.vertices[j-1].isInternal||showInternalEdges?c.lineTo(part.vertices[j].x,part.vertices[j].y):
c.moveTo(part.vertices[j].x,part.vertices[j].y),part.vertices[j].isInternal&&!showInternalEdges&&c.moveTo(part.vertices[(j+1)%part.vertices.length].x,part.vertices[(j+1)%part.vertices.length].y);c.lineTo(
part.vertices[0].x,part.vertices[0].y)}c.lineWidth=1,c.strokeStyle=render.options.wireframeStrokeStyle,c.stroke()},Render.bodyConvexHulls=function(render,bodies,context){var c=context,body,part,i,j,k;
for(c.beginPath(),i=0;i<bodies.length;i++)if(body=bodies[i],!(!body.render.visible||body.parts.length===1)){for(c.moveTo(body.vertices[0].x,body.vertices[0].y),j=1;j<body.vertices.length;j++)c.lineTo(
body.vertices[j].x,body.vertices[j].y);c.lineTo(body.vertices[0].x,body.vertices[0].y)}c.lineWidth=1,c.strokeStyle="rgba(255,255,255,0.2)",c.stroke()},Render.vertexNumbers=function(render,bodies,context){
var c=context,i,j,k;for(i=0;i<bodies.length;i++){var parts=bodies[i].parts;for(k=parts.length>1?1:0;k<parts.length;k++){var part=parts[k];for(j=0;j<part.vertices.length;j++)c.fillStyle="rgba(255,255,2\
55,0.2)",c.fillText(i+"_"+j,part.position.x+(part.vertices[j].x-part.position.x)*.8,part.position.y+(part.vertices[j].y-part.position.y)*.8)}}},Render.mousePosition=function(render,mouse,context){var c=context;
c.fillStyle="rgba(255,255,255,0.8)",c.fillText(mouse.position.x+"  "+mouse.position.y,mouse.position.x+5,mouse.position.y-5)},Render.bodyBounds=function(render,bodies,context){var c=context,engine=render.
engine,options=render.options;c.beginPath();for(var i=0;i<bodies.length;i++){var body=bodies[i];if(body.render.visible)for(var parts=bodies[i].parts,j=parts.length>1?1:0;j<parts.length;j++){var part=parts[j];
c.rect(part.bounds.min.x,part.bounds.min.y,part.bounds.max.x-part.bounds.min.x,part.bounds.max.y-part.bounds.min.y)}}options.wireframes?c.strokeStyle="rgba(255,255,255,0.08)":c.strokeStyle="rgba(0,0,0\
,0.1)",c.lineWidth=1,c.stroke()},Render.bodyAxes=function(render,bodies,context){var c=context,engine=render.engine,options=render.options,part,i,j,k;for(c.beginPath(),i=0;i<bodies.length;i++){var body=bodies[i],
parts=body.parts;if(body.render.visible)if(options.showAxes)for(j=parts.length>1?1:0;j<parts.length;j++)for(part=parts[j],k=0;k<part.axes.length;k++){var axis=part.axes[k];c.moveTo(part.position.x,part.
position.y),c.lineTo(part.position.x+axis.x*20,part.position.y+axis.y*20)}else for(j=parts.length>1?1:0;j<parts.length;j++)for(part=parts[j],k=0;k<part.axes.length;k++)c.moveTo(part.position.x,part.position.
y),c.lineTo((part.vertices[0].x+part.vertices[part.vertices.length-1].x)/2,(part.vertices[0].y+part.vertices[part.vertices.length-1].y)/2)}options.wireframes?(c.strokeStyle="indianred",c.lineWidth=1):
(c.strokeStyle="rgba(255, 255, 255, 0.4)",c.globalCompositeOperation="overlay",c.lineWidth=2),c.stroke(),c.globalCompositeOperation="source-over"},Render.bodyPositions=function(render,bodies,context){
var c=context,engine=render.engine,options=render.options,body,part,i,k;for(c.beginPath(),i=0;i<bodies.length;i++)if(body=bodies[i],!!body.render.visible)for(k=0;k<body.parts.length;k++)part=body.parts[k],
c.arc(part.position.x,part.position.y,3,0,2*Math.PI,!1),c.closePath();for(options.wireframes?c.fillStyle="indianred":c.fillStyle="rgba(0,0,0,0.5)",c.fill(),c.beginPath(),i=0;i<bodies.length;i++)body=bodies[i],
body.render.visible&&(c.arc(body.positionPrev.x,body.positionPrev.y,2,0,2*Math.PI,!1),c.closePath());c.fillStyle="rgba(255,165,0,0.8)",c.fill()},Render.bodyVelocity=function(render,bodies,context){var c=context;
c.beginPath();for(var i=0;i<bodies.length;i++){var body=bodies[i];if(body.render.visible){var velocity=Body.getVelocity(body);c.moveTo(body.position.x,body.position.y),c.lineTo(body.position.x+velocity.
x,body.position.y+velocity.y)}}c.lineWidth=3,c.strokeStyle="cornflowerblue",c.stroke()},Render.bodyIds=function(render,bodies,context){var c=context,i,j;for(i=0;i<bodies.length;i++)if(bodies[i].render.
visible){var parts=bodies[i].parts;for(j=parts.length>1?1:0;j<parts.length;j++){var part=parts[j];c.font="12px Arial",c.fillStyle="rgba(255,255,255,0.5)",c.fillText(part.id,part.position.x+10,part.position.
y-10)}}},Render.collisions=function(render,pairs,context){var c=context,options=render.options,pair,collision,corrected,bodyA,bodyB,i,j;for(c.beginPath(),i=0;i<pairs.length;i++)if(pair=pairs[i],!!pair.
isActive)for(collision=pair.collision,j=0;j<pair.contactCount;j++){var contact=pair.contacts[j],vertex=contact.vertex;c.rect(vertex.x-1.5,vertex.y-1.5,3.5,3.5)}for(options.wireframes?c.fillStyle="rgba\
(255,255,255,0.7)":c.fillStyle="orange",c.fill(),c.beginPath(),i=0;i<pairs.length;i++)if(pair=pairs[i],!!pair.isActive&&(collision=pair.collision,pair.contactCount>0)){var normalPosX=pair.contacts[0].
vertex.x,normalPosY=pair.contacts[0].vertex.y;pair.contactCount===2&&(normalPosX=(pair.contacts[0].vertex.x+pair.contacts[1].vertex.x)/2,normalPosY=(pair.contacts[0].vertex.y+pair.contacts[1].vertex.y)/
2),collision.bodyB===collision.supports[0].body||collision.bodyA.isStatic===!0?c.moveTo(normalPosX-collision.normal.x*8,normalPosY-collision.normal.y*8):c.moveTo(normalPosX+collision.normal.x*8,normalPosY+
collision.normal.y*8),c.lineTo(normalPosX,normalPosY)}options.wireframes?c.strokeStyle="rgba(255,165,0,0.7)":c.strokeStyle="orange",c.lineWidth=1,c.stroke()},Render.separations=function(render,pairs,context){
var c=context,options=render.options,pair,collision,corrected,bodyA,bodyB,i,j;for(c.beginPath(),i=0;i<pairs.length;i++)if(pair=pairs[i],!!pair.isActive){collision=pair.collision,bodyA=collision.bodyA,
bodyB=collision.bodyB;var k=1;!bodyB.isStatic&&!bodyA.isStatic&&(k=.5),bodyB.isStatic&&(k=0),c.moveTo(bodyB.position.x,bodyB.position.y),c.lineTo(bodyB.position.x-collision.penetration.x*k,bodyB.position.
y-collision.penetration.y*k),k=1,!bodyB.isStatic&&!bodyA.isStatic&&(k=.5),bodyA.isStatic&&(k=0),c.moveTo(bodyA.position.x,bodyA.position.y),c.lineTo(bodyA.position.x+collision.penetration.x*k,bodyA.position.
y+collision.penetration.y*k)}options.wireframes?c.strokeStyle="rgba(255,165,0,0.5)":c.strokeStyle="orange",c.stroke()},Render.inspector=function(inspector,context){var engine=inspector.engine,selected=inspector.
selected,render=inspector.render,options=render.options,bounds;if(options.hasBounds){var boundsWidth=render.bounds.max.x-render.bounds.min.x,boundsHeight=render.bounds.max.y-render.bounds.min.y,boundsScaleX=boundsWidth/
render.options.width,boundsScaleY=boundsHeight/render.options.height;context.scale(1/boundsScaleX,1/boundsScaleY),context.translate(-render.bounds.min.x,-render.bounds.min.y)}for(var i=0;i<selected.length;i++){
var item=selected[i].data;switch(context.translate(.5,.5),context.lineWidth=1,context.strokeStyle="rgba(255,165,0,0.9)",context.setLineDash([1,2]),item.type){case"body":bounds=item.bounds,context.beginPath(),
context.rect(Math.floor(bounds.min.x-3),Math.floor(bounds.min.y-3),Math.floor(bounds.max.x-bounds.min.x+6),Math.floor(bounds.max.y-bounds.min.y+6)),context.closePath(),context.stroke();break;case"cons\
traint":var point=item.pointA;item.bodyA&&(point=item.pointB),context.beginPath(),context.arc(point.x,point.y,10,0,2*Math.PI),context.closePath(),context.stroke();break}context.setLineDash([]),context.
translate(-.5,-.5)}inspector.selectStart!==null&&(context.translate(.5,.5),context.lineWidth=1,context.strokeStyle="rgba(255,165,0,0.6)",context.fillStyle="rgba(255,165,0,0.1)",bounds=inspector.selectBounds,
context.beginPath(),context.rect(Math.floor(bounds.min.x),Math.floor(bounds.min.y),Math.floor(bounds.max.x-bounds.min.x),Math.floor(bounds.max.y-bounds.min.y)),context.closePath(),context.stroke(),context.
fill(),context.translate(-.5,-.5)),options.hasBounds&&context.setTransform(1,0,0,1,0,0)};var _updateTiming=function(render,time){var engine=render.engine,timing=render.timing,historySize=timing.historySize,
timestamp=engine.timing.timestamp;timing.delta=time-timing.lastTime||Render._goodDelta,timing.lastTime=time,timing.timestampElapsed=timestamp-timing.lastTimestamp||0,timing.lastTimestamp=timestamp,timing.
deltaHistory.unshift(timing.delta),timing.deltaHistory.length=Math.min(timing.deltaHistory.length,historySize),timing.engineDeltaHistory.unshift(engine.timing.lastDelta),timing.engineDeltaHistory.length=
Math.min(timing.engineDeltaHistory.length,historySize),timing.timestampElapsedHistory.unshift(timing.timestampElapsed),timing.timestampElapsedHistory.length=Math.min(timing.timestampElapsedHistory.length,
historySize),timing.engineUpdatesHistory.unshift(engine.timing.lastUpdatesPerFrame),timing.engineUpdatesHistory.length=Math.min(timing.engineUpdatesHistory.length,historySize),timing.engineElapsedHistory.
unshift(engine.timing.lastElapsed),timing.engineElapsedHistory.length=Math.min(timing.engineElapsedHistory.length,historySize),timing.elapsedHistory.unshift(timing.lastElapsed),timing.elapsedHistory.length=
Math.min(timing.elapsedHistory.length,historySize)},_mean=function(values){for(var result=0,i=0;i<values.length;i+=1)result+=values[i];return result/values.length||0},_createCanvas=function(width,height){
var canvas=document.createElement("canvas");return canvas.width=width,canvas.height=height,canvas.oncontextmenu=function(){return!1},canvas.onselectstart=function(){return!1},canvas},_getPixelRatio=function(canvas){
var context=canvas.getContext("2d"),devicePixelRatio=window.devicePixelRatio||1,backingStorePixelRatio=context.webkitBackingStorePixelRatio||context.mozBackingStorePixelRatio||context.msBackingStorePixelRatio||
context.oBackingStorePixelRatio||context.backingStorePixelRatio||1;return devicePixelRatio/backingStorePixelRatio},_getTexture=function(render,imagePath){var image=render.textures[imagePath];return image||
(image=render.textures[imagePath]=new Image,image.src=imagePath,image)},_applyBackground=function(render,background){var cssBackground=background;/(jpg|gif|png)$/.test(background)&&(cssBackground="url\
("+background+")"),render.canvas.style.background=cssBackground,render.canvas.style.backgroundSize="contain",render.currentBackground=background}})()}),(function(module2,exports2,__webpack_require__){
var Runner={};module2.exports=Runner;var Events=__webpack_require__(5),Engine=__webpack_require__(17),Common=__webpack_require__(0);(function(){Runner._maxFrameDelta=1e3/15,Runner._frameDeltaFallback=
1e3/60,Runner._timeBufferMargin=1.5,Runner._elapsedNextEstimate=1,Runner._smoothingLowerBound=.1,Runner._smoothingUpperBound=.9,Runner.create=function(options){var defaults={delta:16.666666666666668,frameDelta:null,
frameDeltaSmoothing:!0,frameDeltaSnapping:!0,frameDeltaHistory:[],frameDeltaHistorySize:100,frameRequestId:null,timeBuffer:0,timeLastTick:null,maxUpdates:null,maxFrameTime:33.333333333333336,lastUpdatesDeferred:0,
enabled:!0},runner=Common.extend(defaults,options);return runner.fps=0,runner},Runner.run=function(runner,engine){return runner.timeBuffer=Runner._frameDeltaFallback,(function onFrame(time){runner.frameRequestId=
Runner._onNextFrame(runner,onFrame),time&&runner.enabled&&Runner.tick(runner,engine,time)})(),runner},Runner.tick=function(runner,engine,time){var tickStartTime=Common.now(),engineDelta=runner.delta,updateCount=0,
frameDelta=time-runner.timeLastTick;if((!frameDelta||!runner.timeLastTick||frameDelta>Math.max(Runner._maxFrameDelta,runner.maxFrameTime))&&(frameDelta=runner.frameDelta||Runner._frameDeltaFallback),runner.
frameDeltaSmoothing){runner.frameDeltaHistory.push(frameDelta),runner.frameDeltaHistory=runner.frameDeltaHistory.slice(-runner.frameDeltaHistorySize);var deltaHistorySorted=runner.frameDeltaHistory.slice(
0).sort(),deltaHistoryWindow=runner.frameDeltaHistory.slice(deltaHistorySorted.length*Runner._smoothingLowerBound,deltaHistorySorted.length*Runner._smoothingUpperBound),frameDeltaSmoothed=_mean(deltaHistoryWindow);
frameDelta=frameDeltaSmoothed||frameDelta}runner.frameDeltaSnapping&&(frameDelta=1e3/Math.round(1e3/frameDelta)),runner.frameDelta=frameDelta,runner.timeLastTick=time,runner.timeBuffer+=runner.frameDelta,
runner.timeBuffer=Common.clamp(runner.timeBuffer,0,runner.frameDelta+engineDelta*Runner._timeBufferMargin),runner.lastUpdatesDeferred=0;var maxUpdates=runner.maxUpdates||Math.ceil(runner.maxFrameTime/
engineDelta),event={timestamp:engine.timing.timestamp};Events.trigger(runner,"beforeTick",event),Events.trigger(runner,"tick",event);for(var updateStartTime=Common.now();engineDelta>0&&runner.timeBuffer>=
engineDelta*Runner._timeBufferMargin;){Events.trigger(runner,"beforeUpdate",event),Engine.update(engine,engineDelta),Events.trigger(runner,"afterUpdate",event),runner.timeBuffer-=engineDelta,updateCount+=
1;var elapsedTimeTotal=Common.now()-tickStartTime,elapsedTimeUpdates=Common.now()-updateStartTime,elapsedNextEstimate=elapsedTimeTotal+Runner._elapsedNextEstimate*elapsedTimeUpdates/updateCount;if(updateCount>=
maxUpdates||elapsedNextEstimate>runner.maxFrameTime){runner.lastUpdatesDeferred=Math.round(Math.max(0,runner.timeBuffer/engineDelta-Runner._timeBufferMargin));break}}engine.timing.lastUpdatesPerFrame=
updateCount,Events.trigger(runner,"afterTick",event),runner.frameDeltaHistory.length>=100&&(runner.lastUpdatesDeferred&&Math.round(runner.frameDelta/engineDelta)>maxUpdates?Common.warnOnce("Matter.Run\
ner: runner reached runner.maxUpdates, see docs."):runner.lastUpdatesDeferred&&Common.warnOnce("Matter.Runner: runner reached runner.maxFrameTime, see docs."),typeof runner.isFixed<"u"&&Common.warnOnce(
"Matter.Runner: runner.isFixed is now redundant, see docs."),(runner.deltaMin||runner.deltaMax)&&Common.warnOnce("Matter.Runner: runner.deltaMin and runner.deltaMax were removed, see docs."),runner.fps!==
0&&Common.warnOnce("Matter.Runner: runner.fps was replaced by runner.delta, see docs."))},Runner.stop=function(runner){Runner._cancelNextFrame(runner)},Runner._onNextFrame=function(runner,callback){if(typeof window<
"u"&&window.requestAnimationFrame)runner.frameRequestId=window.requestAnimationFrame(callback);else throw new Error("Matter.Runner: missing required global window.requestAnimationFrame.");return runner.
frameRequestId},Runner._cancelNextFrame=function(runner){if(typeof window<"u"&&window.cancelAnimationFrame)window.cancelAnimationFrame(runner.frameRequestId);else throw new Error("Matter.Runner: missi\
ng required global window.cancelAnimationFrame.")};var _mean=function(values){for(var result=0,valuesLength=values.length,i=0;i<valuesLength;i+=1)result+=values[i];return result/valuesLength||0}})()}),
(function(module2,exports2,__webpack_require__){var SAT={};module2.exports=SAT;var Collision=__webpack_require__(8),Common=__webpack_require__(0),deprecated=Common.deprecated;(function(){SAT.collides=
function(bodyA,bodyB){return Collision.collides(bodyA,bodyB)},deprecated(SAT,"collides","SAT.collides \u27A4 replaced by Collision.collides")})()}),(function(module2,exports2,__webpack_require__){var Svg={};
module2.exports=Svg;var Bounds=__webpack_require__(1),Common=__webpack_require__(0);(function(){Svg.pathToVertices=function(path,sampleLength){typeof window<"u"&&!("SVGPathSeg"in window)&&Common.warn(
"Svg.pathToVertices: SVGPathSeg not defined, a polyfill is required.");var i,il,total,point,segment,segments,segmentsQueue,lastSegment,lastPoint,segmentIndex,points=[],lx,ly,length=0,x=0,y=0;sampleLength=
sampleLength||15;var addPoint=function(px,py,pathSegType){var isRelative=pathSegType%2===1&&pathSegType>1;if(!lastPoint||px!=lastPoint.x||py!=lastPoint.y){lastPoint&&isRelative?(lx=lastPoint.x,ly=lastPoint.
y):(lx=0,ly=0);var point2={x:lx+px,y:ly+py};(isRelative||!lastPoint)&&(lastPoint=point2),points.push(point2),x=lx+px,y=ly+py}},addSegmentPoint=function(segment2){var segType=segment2.pathSegTypeAsLetter.
toUpperCase();if(segType!=="Z"){switch(segType){case"M":case"L":case"T":case"C":case"S":case"Q":x=segment2.x,y=segment2.y;break;case"H":x=segment2.x;break;case"V":y=segment2.y;break}addPoint(x,y,segment2.
pathSegType)}};for(Svg._svgPathToAbsolute(path),total=path.getTotalLength(),segments=[],i=0;i<path.pathSegList.numberOfItems;i+=1)segments.push(path.pathSegList.getItem(i));for(segmentsQueue=segments.
concat();length<total;){if(segmentIndex=path.getPathSegAtLength(length),segment=segments[segmentIndex],segment!=lastSegment){for(;segmentsQueue.length&&segmentsQueue[0]!=segment;)addSegmentPoint(segmentsQueue.
shift());lastSegment=segment}switch(segment.pathSegTypeAsLetter.toUpperCase()){case"C":case"T":case"S":case"Q":case"A":point=path.getPointAtLength(length),addPoint(point.x,point.y,0);break}length+=sampleLength}
for(i=0,il=segmentsQueue.length;i<il;++i)addSegmentPoint(segmentsQueue[i]);return points},Svg._svgPathToAbsolute=function(path){for(var x0,y0,x1,y1,x2,y2,segs=path.pathSegList,x=0,y=0,len=segs.numberOfItems,
i=0;i<len;++i){var seg=segs.getItem(i),segType=seg.pathSegTypeAsLetter;if(/[MLHVCSQTA]/.test(segType))"x"in seg&&(x=seg.x),"y"in seg&&(y=seg.y);else switch("x1"in seg&&(x1=x+seg.x1),"x2"in seg&&(x2=x+
seg.x2),"y1"in seg&&(y1=y+seg.y1),"y2"in seg&&(y2=y+seg.y2),"x"in seg&&(x+=seg.x),"y"in seg&&(y+=seg.y),segType){case"m":segs.replaceItem(path.createSVGPathSegMovetoAbs(x,y),i);break;case"l":segs.replaceItem(
path.createSVGPathSegLinetoAbs(x,y),i);break;case"h":segs.replaceItem(path.createSVGPathSegLinetoHorizontalAbs(x),i);break;case"v":segs.replaceItem(path.createSVGPathSegLinetoVerticalAbs(y),i);break;case"\
c":segs.replaceItem(path.createSVGPathSegCurvetoCubicAbs(x,y,x1,y1,x2,y2),i);break;case"s":segs.replaceItem(path.createSVGPathSegCurvetoCubicSmoothAbs(x,y,x2,y2),i);break;case"q":segs.replaceItem(path.
createSVGPathSegCurvetoQuadraticAbs(x,y,x1,y1),i);break;case"t":segs.replaceItem(path.createSVGPathSegCurvetoQuadraticSmoothAbs(x,y),i);break;case"a":segs.replaceItem(path.createSVGPathSegArcAbs(x,y,seg.
r1,seg.r2,seg.angle,seg.largeArcFlag,seg.sweepFlag),i);break;case"z":case"Z":x=x0,y=y0;break}(segType=="M"||segType=="m")&&(x0=x,y0=y)}}})()}),(function(module2,exports2,__webpack_require__){var World={};
module2.exports=World;var Composite=__webpack_require__(6),Common=__webpack_require__(0);(function(){World.create=Composite.create,World.add=Composite.add,World.remove=Composite.remove,World.clear=Composite.
clear,World.addComposite=Composite.addComposite,World.addBody=Composite.addBody,World.addConstraint=Composite.addConstraint})()})])})}});var import_matter_js=__toESM(require_matter(),1);var export_Matter=import_matter_js.default;export{DebrisModel,export_Matter as Matter,MatterPhysics,combined,debrisStartOf,inverted,rigid,turned,velocityAt};
/*! Bundled license information:

matter-js/build/matter.js:
  (*!
   * matter-js 0.20.0 by @liabru
   * http://brm.io/matter-js/
   * License MIT
   * 
   * The MIT License (MIT)
   * 
   * Copyright (c) Liam Brummitt and contributors.
   * 
   * Permission is hereby granted, free of charge, to any person obtaining a copy
   * of this software and associated documentation files (the "Software"), to deal
   * in the Software without restriction, including without limitation the rights
   * to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
   * copies of the Software, and to permit persons to whom the Software is
   * furnished to do so, subject to the following conditions:
   * 
   * The above copyright notice and this permission notice shall be included in
   * all copies or substantial portions of the Software.
   * 
   * THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
   * IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
   * FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
   * AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
   * LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
   * OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
   * THE SOFTWARE.
   *)
*/
