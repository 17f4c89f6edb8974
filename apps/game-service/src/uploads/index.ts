import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { UploadGameHandler } from './upload-game.js';
import { UploadsResolver } from './uploads.resolver.js';

@Module({ imports: [GamesModule], providers: [UploadsResolver, UploadGameHandler] })
export class UploadsModule {}
